import { LifeError } from "./life-error.js";

/** @typedef {string | Uint8Array | ArrayBuffer | Blob | ReadableStream<Uint8Array>} TextSource */

const TEXT_LIMIT = 64 * 2 ** 20;
// Browsers inflate each piece whole, up to a thousandfold, before the limit can be checked.
const GZIP_PIECE = 16 * 2 ** 10;
const DECODER_PIECE = 64 * 2 ** 10;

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

/** @param {ReadableStream<Uint8Array>} stream */
async function drain(stream) {
  const reader = stream.getReader();
  const pieces = [];
  let size = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push({ start: size, content: piece.value });
    size += piece.value.length;
    if (size > TEXT_LIMIT) await reader.cancel();
    checkSize(size);
  }
  const bytes = new Uint8Array(size);
  for (const { start, content } of pieces) bytes.set(content, start);
  return bytes;
}

/**
 * Decodes in pieces, so that a large file is never held as a string too.
 * @param {Uint8Array} bytes
 */
function isUtf8(bytes) {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  try {
    for (let start = 0; start < bytes.length; start += DECODER_PIECE) {
      decoder.decode(bytes.subarray(start, start + DECODER_PIECE), { stream: true });
    }
    decoder.decode();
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
  // Unless it streams, Node 20 takes Windows' punctuation, such as "…", for control characters.
  return new TextEncoder().encode(decoder.decode(bytes, { stream: true }) + decoder.decode());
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
