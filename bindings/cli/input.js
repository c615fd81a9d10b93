import { createReadStream, existsSync, readFileSync, statSync } from "node:fs";
import { textOfSoupArgument } from "./soup-argument.js";

/** @import { Readable } from "node:stream" */

// Reading at once is quickest. Anything larger, or of unknown size, is streamed, so that reading
// stops at the size limit.
const MOST_BYTES_AT_ONCE = 2 ** 26;
const LIKE_AN_APGCODE = /^x[spq]\d+_\w*(\/[\w/-]+)?$/;

/**
 * @param {string} file A path, "-" for standard input, or a soup or apgcode that is no file's name.
 * @returns {string | Uint8Array | ReadableStream<Uint8Array>}
 */
export function readInput(file) {
  if (file === "-") return toWeb(process.stdin);
  if (file.startsWith("soup:") && !existsSync(file)) return textOfSoupArgument(file);
  if (LIKE_AN_APGCODE.test(file) && !existsSync(file)) return file;
  const stats = statSync(file);
  if (stats.isDirectory() || (stats.isFile() && stats.size <= MOST_BYTES_AT_ONCE)) {
    return readFileSync(file);
  }
  return toWeb(createReadStream(file, { highWaterMark: 2 ** 20 }));
}

/** @param {Readable} stream */
function toWeb(stream) {
  const chunks = stream[Symbol.asyncIterator]();
  // `Readable.toWeb` reads far ahead in Node 20, and can throw after it is cancelled.
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: () => void stream.destroy(),
  });
}
