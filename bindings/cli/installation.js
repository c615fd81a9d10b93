// Files of the package that the command reads as it runs.

import { readFileSync } from "node:fs";
import { join } from "node:path";

// This runs bundled, as dist/life.cjs.
const DIST = import.meta.dirname;

export function readPage() {
  return readFileSync(join(DIST, "index.html"));
}

/** @returns {string} */
export function readVersion() {
  return JSON.parse(readFileSync(join(DIST, "../package.json"), "utf8")).version;
}
