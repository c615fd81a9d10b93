import { XzReadableStream } from "xz-decompress";

/**
 * Stands in for `bindings/unpack-web.js` in the page, where xz saves a sixth of the whole weight.
 * @param {string} packed In xz, then in base64.
 * @returns {Promise<BufferSource>}
 */
export function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const compressed = /** @type {ReadableStream<Uint8Array>} */ (new Response(bytes).body);
  return new Response(new XzReadableStream(compressed)).arrayBuffer();
}
