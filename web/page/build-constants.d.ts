// What `scripts/build-page.js` and `boot.js` supply, and what has no types of its own.

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "js-lzma" {
  export function decompressFile(
    input: { readByte(): number },
    output: { writeByte(byte: number): void },
  ): void;
}

/** The WASM, the worker's script and the page's, in LZMA and then in base64. */
declare const PACKED: string;
declare const PACKED_LAYOUT: { workerStart: number; mainStart: number; end: number };

/** The bundled `worker/main.js`. */
declare const WORKER_SCRIPT: Uint8Array<ArrayBuffer>;
declare const WASM: Uint8Array<ArrayBuffer>;
