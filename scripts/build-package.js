// Bundles the `life` command, and the API for pages that have no bundler.

import { join } from "node:path";
import { build } from "esbuild";

const common = { absWorkingDir: join(import.meta.dirname, ".."), bundle: true };

await Promise.all([
  // One CommonJS file starts faster than a tree of ES modules.
  build({
    ...common,
    entryPoints: ["bindings/cli/life.js"],
    outfile: "dist/life.cjs",
    platform: "node",
    // Less to parse at each start.
    minifyWhitespace: true,
    define: { "import.meta.dirname": "__dirname" },
    supported: { "dynamic-import": false },
    banner: { js: '"use strict";' },
  }),
  build({
    ...common,
    entryPoints: ["bindings/index.js"],
    outfile: "dist/conway-life.js",
    format: "esm",
    minify: true,
  }),
]);
