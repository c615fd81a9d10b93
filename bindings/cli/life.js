#!/usr/bin/env node
// Starts `command.js` from its bundle.

import { createRequire } from "node:module";
import { compileCommand } from "./code-cache.js";
import { DIST } from "./installation.js";

compileCommand(DIST).runInThisContext()(createRequire(`${DIST}/`), DIST);
