// Bundles what is in web/ for the browsers that the page supports.

import { join } from "node:path";
import { build } from "esbuild";

const root = join(import.meta.dirname, "..");

/**
 * @param {string} entry A path in web/.
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundle(entry, options) {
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
