/* global UNPACKED_WASM */

/** Stands in for `bindings/unpack-web.js` in the page, where `boot.js` has done the work. */
export const unpack = async () => UNPACKED_WASM;
