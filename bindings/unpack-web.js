/**
 * @param {string} packed Gzipped, then in base64.
 * @returns {Promise<BufferSource>}
 */
export function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const gzipped = /** @type {ReadableStream<BufferSource>} */ (new Response(bytes).body);
  return new Response(gzipped.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
