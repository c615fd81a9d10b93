// What the built page starts with. Its script, the worker's and the WASM are packed with LZMA, which
// saves a fifth of the page's weight.

import { decompressFile } from "js-lzma";

/* global PACKED, PACKED_LAYOUT */

const packed = atob(PACKED);
const { workerStart, mainStart, end } = PACKED_LAYOUT;
const bytes = new Uint8Array(end);
let read = 0;
let written = 0;
decompressFile(
  { readByte: () => packed.charCodeAt(read++) },
  { writeByte: (byte) => (bytes[written++] = byte) },
);

Object.assign(window, {
  WORKER_SCRIPT: bytes.subarray(workerStart, mainStart),
  WASM: bytes.slice(0, workerStart),
});
const script = document.createElement("script");
script.text = new TextDecoder().decode(bytes.subarray(mainStart));
document.head.append(script);
