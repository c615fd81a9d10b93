// Bundles the `life` command, and the API for pages that have no bundler.

import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { licenceNotices } from "./licence-notices.js";

const root = join(import.meta.dirname, "..");

/**
 * @param {string} entry
 * @param {string} outfile
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(entry, outfile, options) {
  const { metafile } = await build({
    ...options,
    absWorkingDir: root,
    entryPoints: [entry],
    outfile,
    bundle: true,
    metafile: true,
  });
  appendFileSync(join(root, outfile), licenceNotices(metafile));
}

await Promise.all([
  // One CommonJS file starts faster than a tree of ES modules.
  bundle("bindings/cli/life.js", "dist/life.cjs", {
    platform: "node",
    // Less to parse at each start.
    minifyWhitespace: true,
    define: { "import.meta.dirname": "__dirname" },
    supported: { "dynamic-import": false },
    banner: { js: '"use strict";' },
  }),
  bundle("bindings/index.js", "dist/conway-life.js", { format: "esm", minify: true }),
]);
