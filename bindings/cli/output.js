import fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { FileError } from "./file-error.js";
import { escapeText, print } from "./terminal.js";

/**
 * Checks that the output can be written, before a long run is spent on it.
 * @param {string} output A path, or "-" for standard output.
 * @returns {(text: string) => void | Promise<void>} Writes it.
 */
export function prepareOutput(output) {
  if (output === "-" || output === "/dev/stdout") return print;
  const write = blaming(output, () => chooseWriter(output));
  return (text) => {
    const safe = escapeText(text);
    blaming(output, () => write(/\.gz$/i.test(output) ? gzipSync(safe) : safe));
  };
}

/**
 * @param {string} path
 * @returns {(content: string | Uint8Array) => void}
 */
function chooseWriter(path) {
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory() || path.endsWith("/")) {
    throw Object.assign(new Error(), { code: "EISDIR" });
  }
  if (existing) fs.accessSync(path, fs.constants.W_OK);
  // A device or a pipe must be written to, never replaced.
  if (existing && !existing.isFile()) return (content) => fs.writeFileSync(path, content);

  const target = followLinks(path);
  fs.accessSync(dirname(target), fs.constants.W_OK);
  return (content) => replaceFile(target, content, existing?.mode);
}

/**
 * Unlike `realpath`, this follows a link to a file that is not there yet.
 * @param {string} path
 * @returns {string}
 */
function followLinks(path) {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

/**
 * Writes beside the file and then renames, so that a full disk or a kill leaves the old one whole.
 * @param {string} path
 * @param {string | Uint8Array} content
 * @param {number | undefined} mode The old file's.
 */
function replaceFile(path, content, mode) {
  const draft = join(dirname(path), `.life-${process.pid}-${Date.now()}.tmp`);
  try {
    fs.writeFileSync(draft, content, { flag: "wx", mode, flush: true });
    if (mode !== undefined) fs.chmodSync(draft, mode);
    fs.renameSync(draft, path);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/**
 * @template Result
 * @param {string} file
 * @param {() => Result} action
 */
function blaming(file, action) {
  try {
    return action();
  } catch (error) {
    throw FileError.from(error, file);
  }
}
