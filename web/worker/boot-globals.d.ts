// What `boot.js` uses that has no types of its own. `scripts/build-page.js` defines the first two.

/** The worker's script and then the WASM, in LZMA and then in base64. */
declare const PACKED_WORKER: string;
declare const UNPACKED_BYTES: { script: number; wasm: number };
/** Left by `boot.js` for the rest of the worker. */
declare const UNPACKED_WASM: Uint8Array<ArrayBuffer>;

declare function importScripts(address: string): void;

declare module "js-lzma" {
  export function decompressFile(
    input: { readByte(): number },
    output: { writeByte(byte: number): void },
  ): void;
}
