import { LifeError } from "./life-error.js";

/** @typedef {string | Uint8Array | ArrayBuffer | Blob | ReadableStream<Uint8Array>} TextSource */

const TEXT_LIMIT = 64 * 2 ** 20;
// Browsers inflate each piece whole, up to a thousandfold, before the limit can be checked.
const GZIP_PIECE = 16 * 2 ** 10;
const DECODER_PIECE = 64 * 2 ** 10;
const SMALL_TEXT = 2 ** 20;

/**
 * Turns a file's content, gzipped or not, into what the engine reads: UTF-8 without a BOM.
 * @param {TextSource} source In UTF-8, in UTF-16 with a BOM, or in Latin-1.
 * @returns {Promise<Uint8Array>}
 */
export async function decodeText(source) {
  let bytes = await bytesOf(source);
  checkSize(bytes.length);
  if (startsWith(bytes, [0x1f, 0x8b])) bytes = await gunzip(bytes);
  if (startsWith(bytes, [0xff, 0xfe])) return transcode(bytes, "utf-16le");
  if (startsWith(bytes, [0xfe, 0xff])) return transcode(bytes, "utf-16be");
  if (startsWith(bytes, [0xef, 0xbb, 0xbf])) return bytes.subarray(3);
  return isUtf8(bytes) ? bytes : transcode(bytes, "windows-1252");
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

/** @param {Uint8Array} bytes */
async function gunzip(bytes) {
  try {
    return await drain(inPieces(bytes, GZIP_PIECE).pipeThrough(new DecompressionStream("gzip")));
  } catch (error) {
    if (error instanceof LifeError) throw error;
    throw new LifeError("the gzip data is cut short or corrupt");
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {number} size
 */
function inPieces(bytes, size) {
  let start = 0;
  return new ReadableStream({
    pull(controller) {
      if (start >= bytes.length) controller.close();
      else controller.enqueue(bytes.slice(start, (start += size)));
    },
  });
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

/**
 * Decodes in pieces, so that a large file is never held as a string too.
 * @param {Uint8Array} bytes
 */
function isUtf8(bytes) {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  try {
    for (let start = 0, end = 0; start < bytes.length; start = end) {
      // Whole characters at a time are three times as quick as a stream.
      end = start + DECODER_PIECE;
      while (end < bytes.length && bytes[end] >> 6 === 0b10) end += 1;
      decoder.decode(bytes.subarray(start, end));
    }
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {string} encoding
 */
function transcode(bytes, encoding) {
  const decoder = new TextDecoder(encoding);
  const encoder = new TextEncoder();
  const text = new Gatherer();
  for (let start = 0; start < bytes.length; start += DECODER_PIECE) {
    const piece = bytes.subarray(start, start + DECODER_PIECE);
    text.add(encoder.encode(decoder.decode(piece, { stream: true })));
  }
  text.add(encoder.encode(decoder.decode()));
  return text.bytes;
}

/**
 * @param {Uint8Array} bytes
 * @param {number[]} signature
 */
function startsWith(bytes, signature) {
  return signature.every((byte, index) => bytes[index] === byte);
}

/** @param {number} size */
function checkSize(size) {
  if (size > TEXT_LIMIT) throw new LifeError("the text is longer than the limit of 64 MiB");
}
