// Makes dist/index.html: the page with its styles, its script, its worker and the WASM inside it.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { licenceNotices } from "./licence-notices.js";

const root = join(import.meta.dirname, "..");

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
async function bundle(entry, options) {
  const { outputFiles, metafile } = await build({
    ...options,
    absWorkingDir: root,
    entryPoints: [join(root, "web", entry)],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["chrome111", "firefox115", "safari16.4"],
    write: false,
    metafile: true,
  });
  return { text: outputFiles[0].text.trim(), metafile };
}

/** @param {string} text */
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/**
 * @param {string} text
 * @param {string} part
 * @param {string} replacement
 */
function replaceOnce(text, part, replacement) {
  const pieces = text.split(part);
  if (pieces.length !== 2) throw new Error(`web/page/index.html must hold ${part} once`);
  return pieces.join(replacement);
}

const { text: styles } = await bundle("page/styles/index.css");
/** @type {import("esbuild").Plugin} */
const smallerModule = {
  name: "smaller-module",
  setup({ onResolve }) {
    onResolve({ filter: /^#module$/ }, () => ({ path: join(root, "build/page-module.js") }));
    onResolve({ filter: /^#unpack$/ }, () => ({ path: join(root, "web/worker/unpack-xz.js") }));
  },
};
const worker = await bundle("worker/main.js", { plugins: [smallerModule] });
const main = await bundle("page/main.js", {
  define: { WORKER_SOURCE: JSON.stringify(worker.text) },
  loader: { ".txt": "text" },
});
const script = `${main.text}\n${licenceNotices(main.metafile, worker.metafile)}`;

const policy = [
  "default-src 'none'",
  `script-src ${hashOf(script)} 'wasm-unsafe-eval'`,
  `style-src ${hashOf(styles)}`,
  "worker-src blob:",
  // For web/worker/tickets.js. A blob is in the browser's memory, and no address on a network.
  "connect-src blob:",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

let page = readFileSync(join(root, "web/page/index.html"), "utf8").replace(/^ +/gm, "");
page = replaceOnce(page, "POLICY", policy);
page = replaceOnce(
  page,
  '<link rel="stylesheet" href="styles/index.css" />',
  `<style>${styles}</style>`,
);
page = replaceOnce(page, '<script type="module" src="main.js">', `<script type="module">${script}`);
writeFileSync(join(root, "dist/index.html"), page);
