// Stands in for `bindings/unpack-node.js` in the command, whose WASM is a file of its own.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../installation.js";

export const unpack = async () => readFileSync(join(DIST, "command/engine.wasm"));
