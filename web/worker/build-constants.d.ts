// What `scripts/build-page.js` defines for `boot.js`, and what that leaves for the rest.

/** The worker's script and then the WASM, in xz and then in base64. */
declare const PACKED_WORKER: string;
declare const WORKER_SCRIPT_BYTES: number;
declare const UNPACKED_WASM: ArrayBuffer;
