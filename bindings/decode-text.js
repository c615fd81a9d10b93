import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import isUtf8 from "isutf8";
import { Inflate } from "pako";
import { LifeError } from "./life-error.js";
import { checkSize, TEXT_LIMIT } from "./text-limit.js";

/** @typedef {string | Uint8Array | ArrayBuffer | Blob | ReadableStream<Uint8Array>} TextSource */

/**
 * @typedef {object} GzipOptions
 * @property {string} [gzipName] What a message calls gzip, which not every reader has heard of.
 * @property {() => void} [whileInflating] Called now and then, and may throw to stop the work.
 */

const SMALL_TEXT = 2 ** 20;
const WHITE_SPACE = new TextEncoder().encode("\t\n\r ");

/**
 * Turns a file's content, gzipped or not, into what the engine reads: UTF-8 without a BOM.
 * @param {TextSource} source In UTF-8, in UTF-16 with a BOM, or in Windows-1252.
 * @param {GzipOptions} [options]
 * @returns {Promise<Uint8Array>}
 */
export async function decodeText(source, options) {
  return decodeBytes(await bytesOf(source), options);
}

/**
 * As `decodeText`, for a caller that cannot wait.
 * @param {Uint8Array} bytes
 * @param {GzipOptions} [options]
 * @returns {Uint8Array}
 */
export function decodeBytes(bytes, { gzipName = "compressed", whileInflating } = {}) {
  checkSize(bytes.length);
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) bytes = gunzip(bytes, gzipName, whileInflating);
  // @ts-expect-error isutf8 declares an ES module's default export, but is CommonJS.
  const isPlainUtf8 = isUtf8(bytes) && !getBOMEncoding(bytes);
  // A BOM overrules the encoding named here.
  const utf8 = isPlainUtf8
    ? bytes
    : new TextEncoder().encode(legacyHookDecode(bytes, "windows-1252"));
  checkSize(utf8.length);
  return utf8;
}

/** @param {TextSource} source */
async function bytesOf(source) {
  if (typeof source === "string") {
    checkSize(source.length);
    return new TextEncoder().encode(source);
  }
  if (source instanceof Uint8Array) return source;
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (source instanceof ReadableStream) return drain(source);
  if (source instanceof Blob) {
    checkSize(source.size);
    return new Uint8Array(await source.arrayBuffer());
  }
  throw new TypeError("expected a string, a Uint8Array, an ArrayBuffer, a Blob or a stream");
}

/**
 * @param {Uint8Array} bytes
 * @param {string} gzipName
 * @param {() => void} [whileInflating]
 */
function gunzip(bytes, gzipName, whileInflating) {
  // A line end may have been added in transit. It cannot be the stream's own last byte, which is
  // the highest of the text's length, and so at most 4 within the limit.
  const end = bytes.findLastIndex((byte) => !WHITE_SPACE.includes(byte)) + 1;
  const text = new Gatherer();
  const inflate = new Inflate();
  inflate.onData = (piece) => {
    text.add(piece);
    whileInflating?.();
  };
  if (!inflate.push(bytes.subarray(0, end), true)) {
    throw new LifeError(`the ${gzipName} data is cut short or corrupt`);
  }
  return text.bytes;
}

/** Gathers pieces of a text, and throws as soon as they pass the limit. */
class Gatherer {
  #buffer = new Uint8Array(SMALL_TEXT);
  #size = 0;

  /** @param {Uint8Array} piece */
  add(piece) {
    const size = this.#size + piece.length;
    checkSize(size);
    if (size > this.#buffer.length) {
      // Pages that are never written take no memory, so one step to the limit is the cheapest.
      const soFar = this.bytes;
      this.#buffer = new Uint8Array(TEXT_LIMIT);
      this.#buffer.set(soFar);
    }
    this.#buffer.set(piece, this.#size);
    this.#size = size;
  }

  get bytes() {
    return this.#buffer.subarray(0, this.#size);
  }
}

/** @param {ReadableStream<Uint8Array>} stream */
async function drain(stream) {
  const reader = stream.getReader();
  const text = new Gatherer();
  try {
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      text.add(piece.value);
    }
  } catch (error) {
    if (error instanceof LifeError) await reader.cancel();
    throw error;
  }
  return text.bytes;
}
