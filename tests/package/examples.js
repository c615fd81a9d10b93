// The examples in the manual, each with the output that the manual shows for it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/scratch.js";

function codeBlocks(page) {
  const markdown = readFileSync(join(ROOT, page), "utf8");
  return [...markdown.matchAll(/^```(\w*)\n(.*?)^```$/gms)].map(([, language, text]) => ({
    language,
    text,
  }));
}

/** A program's output is the block that follows it. */
export function programsIn(page, language) {
  const programs = codeBlocks(page).flatMap((block, index, blocks) =>
    block.language === language ? [{ source: block.text, output: blocks[index + 1]?.text }] : [],
  );
  assert.notEqual(programs.length, 0, `${page} has no example in ${language}`);
  return programs;
}

/** In a `console` block, a command follows "$ " and its output runs to the next one. */
export function commandsIn(page) {
  return programsIn(page, "console").flatMap(({ source }) =>
    [...source.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)].map(([, command, output]) => ({
      command,
      output,
    })),
  );
}
