import { LifeError } from "../../../bindings/life-error.js";
import { checkSize } from "../../../bindings/text-limit.js";

/** @import { Source } from "../../shared/protocol.js" */

const OPENING_LENGTH = 4096;

/**
 * Reads a file on the worker's behalf: in WebKit, the worker of a page that was opened from disk
 * cannot read any Blob.
 * @param {Source} source
 */
export async function contentOf(source) {
  if (!(source instanceof Blob)) return source;
  checkSize(source.size);
  const buffer = await source.arrayBuffer().catch(() => {
    throw new LifeError("the browser could not read it; it may be a folder, or have been moved");
  });
  return new Uint8Array(buffer);
}

/**
 * Whether it starts as a rule file does, so that it is no pattern.
 * @param {string} text
 */
export const isRuleText = (text) => /^\s*(#.*[\r\n]\s*)*@RULE/.test(text.slice(0, OPENING_LENGTH));

/**
 * By its name or by how it starts. One that cannot be read is left to be refused as a pattern.
 * @param {File} file
 */
export const isRuleFile = async (file) =>
  /\.rule(\.txt|\.gz)?$/i.test(file.name) ||
  file
    .slice(0, OPENING_LENGTH)
    .text()
    .then(isRuleText, () => false);
