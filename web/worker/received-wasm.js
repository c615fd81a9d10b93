// Stands in for `bindings/unpack-web.js` in the page, whose first message to a worker is the WASM.

/** @type {Promise<Uint8Array<ArrayBuffer>>} */
const wasm = new Promise((resolve) => {
  /** @param {MessageEvent} message */
  function receive(message) {
    message.stopImmediatePropagation();
    resolve(message.data);
  }
  addEventListener("message", receive, { once: true });
});

export const unpack = () => wasm;
