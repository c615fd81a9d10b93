// Bundles the `life` command, and the API for pages that have no bundler.

import { execFileSync } from "node:child_process";
import { appendFileSync, copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { licenceNotices } from "./licence-notices.js";

const root = join(import.meta.dirname, "..");
const dist = join(root, "dist");
const standInFolder = join(root, "bindings/cli/stand-ins");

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

/** @type {import("esbuild").Plugin} */
const standIns = {
  name: "stand-ins",
  setup({ onResolve, onLoad }) {
    onLoad({ filter: /dist.module\.js$/ }, () => ({
      contents: `export { default as createModule } from "../build/wasm/bindings/module.mjs";
                 export const packedWasm = "";`,
    }));
    // A third of the bundle, for encodings that are never asked for.
    onLoad({ filter: /multi-byte\.encodings\.json$/ }, () => ({ contents: "{}", loader: "json" }));
    onResolve({ filter: /^#unpack$/ }, () => ({ path: join(standInFolder, "wasm-file.js") }));
    onResolve({ filter: /^isutf8$/ }, () => ({ path: join(standInFolder, "is-utf8.js") }));
  },
};

/** @type {import("esbuild").BuildOptions} CommonJS starts faster than ES modules. */
const forNode = {
  platform: "node",
  plugins: [standIns],
  inject: [join(standInFolder, "performance.js")],
  define: { "import.meta.dirname": "__dirname", "import.meta.url": '""' },
  supported: { "dynamic-import": false },
};

rmSync(join(dist, "command"), { recursive: true, force: true });
await Promise.all([
  build({
    ...forNode,
    absWorkingDir: root,
    entryPoints: ["bindings/cli/life.js"],
    outfile: "dist/life.cjs",
    bundle: true,
  }),
  bundle("bindings/cli/command.js", "dist/command/bundle.js", {
    ...forNode,
    minifyWhitespace: true,
    banner: { js: '(function (require, __dirname) { "use strict";' },
    footer: { js: "});" },
  }),
  bundle("bindings/cli/soup-worker.js", "dist/soup-worker.cjs", forNode),
  bundle("bindings/index.js", "dist/conway-life.js", { format: "esm", minify: true }),
]);
copyFileSync(join(root, "build/wasm/bindings/module.wasm"), join(dist, "command/engine.wasm"));
execFileSync(process.execPath, [join(root, "scripts/cache-command.js")]);
