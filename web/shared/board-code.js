// A game as one word that is safe in an address. Links and autosaves both hold one, and must open
// for ever, so a change of meaning needs a new version beside this one.
//
// Version 1 is "v1." and then the game's RLE or macrocell file, gzipped, in unpadded base64url.

import { LifeError } from "../../bindings/life-error.js";

const PREFIX = "v1.";
const GZIP_SIGNATURE = "\x1f\x8b";
const BYTES_PER_CALL = 8192;
const BYTES_PER_PIECE = 32_768;

/** @param {Uint8Array} text */
export async function encodeBoard(text) {
  const gzipped = new Response(unhurried(text).pipeThrough(new CompressionStream("gzip")));
  const bytes = new Uint8Array(await gzipped.arrayBuffer());
  let binary = "";
  for (let start = 0; start < bytes.length; start += BYTES_PER_CALL) {
    binary += String.fromCharCode(...bytes.subarray(start, start + BYTES_PER_CALL));
  }
  return PREFIX + btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replace(/=+$/, "");
}

/**
 * Compression runs on the thread that asks for it, so it gets a piece at a time with rests between.
 * @param {Uint8Array} bytes
 */
function unhurried(bytes) {
  let start = 0;
  return new ReadableStream({
    async pull(controller) {
      if (start >= bytes.length) return controller.close();
      if (start > 0) await new Promise((resolve) => setTimeout(resolve));
      controller.enqueue(bytes.slice(start, (start += BYTES_PER_PIECE)));
    },
  });
}

/**
 * Gives the gzipped file, whose checksum will show any damage that this cannot see.
 * @param {string} code
 */
export function decodeBoard(code) {
  if (!code.startsWith(PREFIX)) {
    const isNewer = /^v\d+\./.test(code);
    throw new LifeError(isNewer ? "it needs a newer version of this page" : "it holds no board");
  }
  const base64 = code.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
  const isBase64 = /^[A-Za-z0-9+/]*$/.test(base64) && base64.length % 4 !== 1;
  const binary = isBase64 ? atob(base64) : "";
  if (!binary.startsWith(GZIP_SIGNATURE)) throw new LifeError("it was cut short or changed");
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
