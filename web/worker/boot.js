// What a worker starts with in the built page. The rest of its script and the WASM are packed with
// LZMA, which saves a sixth of the page's weight.

import { decompressFile } from "js-lzma";

/* global PACKED_WORKER, UNPACKED_BYTES */

const packed = atob(PACKED_WORKER);
const both = new Uint8Array(UNPACKED_BYTES.script + UNPACKED_BYTES.wasm);
let read = 0;
let written = 0;
decompressFile(
  { readByte: () => packed.charCodeAt(read++) },
  { writeByte: (byte) => (both[written++] = byte) },
);

Object.assign(self, { UNPACKED_WASM: both.subarray(UNPACKED_BYTES.script) });
const script = new Blob([both.subarray(0, UNPACKED_BYTES.script)], { type: "text/javascript" });
importScripts(URL.createObjectURL(script));
