// Everything that the command says goes through here, so that no control character from a file or
// a file's name reaches a terminal raw.

import { fstatSync, writeFileSync } from "node:fs";
import { FileError } from "./file-error.js";

const ERASE_LINE = "\r\x1b[K";
/** A pipe takes this many bytes whole or not at all. */
const SHORT_TEXT = 512;

/** The reader of standard output has had enough, as `head` does. */
export class ClosedPipe extends Error {}

let isShowingProgress = false;
let hasPrinted = false;

/**
 * Spells out control characters as `\u001b`, which is also valid inside JSON's strings.
 * @param {string} line
 */
export function escapeLine(line) {
  return line.replace(/\p{Cc}/gu, spellOut);
}

/**
 * As `escapeLine`, but keeps line feeds and tabs.
 * @param {string} text
 */
export function escapeText(text) {
  return text.replace(/[^\P{Cc}\n\t]/gu, spellOut);
}

/** @param {string} character */
function spellOut(character) {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/**
 * Writes to standard output, and waits until the reader has taken it.
 * @param {string} text
 * @returns {Promise<void>}
 */
export async function print(text) {
  clearProgress();
  const safe = escapeText(text);
  const isFirstAndShort = !hasPrinted && Buffer.byteLength(safe) <= SHORT_TEXT;
  hasPrinted = true;
  try {
    // Setting up `process.stdout` would add a tenth to a short job.
    if (isFirstAndShort) return writeFileSync(1, safe);
  } catch {
    // The stream waits for room, or says what is wrong.
  }
  return new Promise((resolve, reject) => {
    tolerant(process.stdout).write(safe, (error) => {
      if (!error) resolve();
      else if ("code" in error && error.code === "EPIPE") reject(new ClosedPipe());
      else reject(FileError.from(error, "standard output"));
    });
  });
}

/**
 * Writes a line to standard error.
 * @param {string} line
 */
export function complain(line) {
  clearProgress();
  tolerant(process.stderr).write(`${escapeLine(line)}\n`);
}

/**
 * Shows a line that the next one replaces, if standard error is a terminal.
 * @param {() => string} line Is called only then.
 */
export function showProgress(line) {
  // `fstat` first, because the first use of `process.stderr` takes milliseconds.
  if (!fstatSync(2).isCharacterDevice() || !process.stderr.isTTY) return;
  // A line that wrapped could not be erased. Its end matters most.
  const room = (process.stderr.columns || 80) - 1;
  tolerant(process.stderr).write(ERASE_LINE + escapeLine(line()).slice(-room));
  isShowingProgress = true;
}

export function clearProgress() {
  if (isShowingProgress) process.stderr.write(ERASE_LINE);
  isShowingProgress = false;
}

/**
 * A failed write is also an event, which ends the process if nothing listens.
 * @param {NodeJS.WriteStream} stream
 */
function tolerant(stream) {
  return stream.off("error", ignore).on("error", ignore);
}

function ignore() {}
