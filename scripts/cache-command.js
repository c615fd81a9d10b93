// Runs the bundled command on a short job, and keeps what V8 compiled for that.

import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { devNull } from "node:os";
import { join } from "node:path";
import { cachePath, compileCommand } from "../bindings/cli/code-cache.js";

const GLIDER = "xq4_153";
const dist = join(import.meta.dirname, "../dist");

const script = compileCommand(dist);
process.argv.splice(2, Infinity, "run", GLIDER, "--output", devNull);
script.runInThisContext()(createRequire(import.meta.url), dist);
process.on("exit", () => writeFileSync(cachePath(dist), script.createCachedData()));
