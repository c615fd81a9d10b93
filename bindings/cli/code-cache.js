// Parsing and compiling the command would add a sixth to a short job, so the build leaves V8's
// compiled form beside the bundle.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

/**
 * Named for the Node that made it, because V8 alone cannot tell all of them apart.
 * @param {string} dist
 */
export function cachePath(dist) {
  return join(dist, `command/${process.version}-${process.platform}-${process.arch}.cache`);
}

/**
 * @param {string} dist
 * @returns {Script} Whose value is a function of `require` and `dist`.
 */
export function compileCommand(dist) {
  const filename = join(dist, "command/bundle.js");
  const cachedData = existsSync(cachePath(dist)) ? readFileSync(cachePath(dist)) : undefined;
  return new Script(readFileSync(filename, "utf8"), { filename, cachedData });
}
