import { gunzipSync } from "node:zlib";

/**
 * Node could run `unpack-web.js`, but loading its web streams would slow every `life` command.
 * @param {string} packed Gzipped, then in base64.
 * @returns {Promise<BufferSource>}
 */
export async function unpack(packed) {
  return gunzipSync(Buffer.from(packed, "base64"));
}
