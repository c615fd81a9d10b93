// A game as one word that is safe in an address. Links and autosaves both hold one, and must open
// for ever, so a change of meaning needs a new version beside this one.
//
// Version 1 is "v1." and then the game's RLE or macrocell file, gzipped, in unpadded base64url.
// Version 2 is the same after "v2.", for a file with a rule or grid that version 1 does not have: so
// its cells may have states, and a rule file may follow them. Any other is still written as version 1.

import { LifeError } from "../../bindings/life-error.js";

const PREFIX = /^v[12]\./;
const VERSION_1_RULE = /^(x = .*, rule =|#R) B(?!0)[-\da-z]*\/S[-\da-z]*(:[PT][1-9]\d*,[1-9]\d*)?$/;
const RULE_LINE = /^(x =|#R) .*/m;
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
  const [ruleLine] = RULE_LINE.exec(new TextDecoder().decode(text)) ?? [];
  const prefix = !ruleLine || VERSION_1_RULE.test(ruleLine) ? "v1." : "v2.";
  return prefix + btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replace(/=+$/, "");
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
  if (!PREFIX.test(code)) {
    const isNewer = /^v\d+\./.test(code);
    throw new LifeError(isNewer ? "it needs a newer version of this page" : "it holds no board");
  }
  const base64 = code.replace(PREFIX, "").replaceAll("-", "+").replaceAll("_", "/");
  const isBase64 = /^[A-Za-z0-9+/]*$/.test(base64) && base64.length % 4 !== 1;
  const binary = isBase64 ? atob(base64) : "";
  if (!binary.startsWith(GZIP_SIGNATURE)) throw new LifeError("it was cut short or changed");
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
