// Production builds, as each bundler makes them by default: of `main.js` into `NAME/bundle.js`.

import assert from "node:assert/strict";
import { join } from "node:path";
import { promisify } from "node:util";
import * as vite from "vite";
import webpack from "webpack";

export const BUNDLERS = {
  async webpack(project) {
    const output = { path: join(project, "webpack"), filename: "bundle.js" };
    const settings = { mode: "production", context: project, entry: "./main.js", output };
    const stats = await promisify(webpack)(settings);
    assert.ok(!stats.hasErrors(), stats.toString("errors-only"));
  },

  async vite(project) {
    const rollupOptions = {
      input: join(project, "main.js"),
      output: { entryFileNames: "bundle.js" },
    };
    await vite.build({
      root: project,
      logLevel: "error",
      build: { outDir: "vite", rollupOptions },
    });
  },
};
