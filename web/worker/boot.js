// What a worker starts with in the built page. The rest of its script and the WASM are packed with
// xz, which saves a sixth of the page's weight.

import { XzReadableStream } from "xz-decompress";

/* global PACKED_WORKER, WORKER_SCRIPT_BYTES */

/** @type {unknown[]} What the page sends before the script is there to listen. */
const early = [];
onmessage = ({ data }) => early.push(data);

async function boot() {
  const bytes = Uint8Array.from(atob(PACKED_WORKER), (character) => character.charCodeAt(0));
  const packed = /** @type {ReadableStream<Uint8Array>} */ (new Response(bytes).body);
  const both = await new Response(new XzReadableStream(packed)).arrayBuffer();
  const script = new Blob([both.slice(0, WORKER_SCRIPT_BYTES)], { type: "text/javascript" });
  Object.assign(self, { UNPACKED_WASM: both.slice(WORKER_SCRIPT_BYTES) });
  onmessage = null;
  importScripts(URL.createObjectURL(script));
  for (const data of early) dispatchEvent(new MessageEvent("message", { data }));
}

boot().catch(reportError);
