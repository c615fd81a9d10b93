// Joins Emscripten's glue and the WASM into one module, which loads without a fetch: dist/module.js,
// and a smaller one for the page.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const root = join(import.meta.dirname, "..");
const linked = join(root, "build/wasm/bindings");

const wasm = readFileSync(join(linked, "module.wasm"));

/**
 * Base64 of plain WASM gzips badly; base64 of compressed WASM gzips back to about its own size.
 * @param {string} outfile
 * @param {Buffer} compressedWasm
 */
const buildModule = (outfile, compressedWasm) =>
  build({
    stdin: {
      contents: `export { default as createModule } from "./module.mjs";
                 export const packedWasm = "${compressedWasm.toString("base64")}";`,
      resolveDir: linked,
    },
    outfile: join(root, outfile),
    bundle: true,
    minify: true,
    format: "esm",
    // The glue would use this only to fetch the WASM, and a classic worker does not have it.
    define: { "import.meta.url": '""' },
  });

// Node has no xz, and Emscripten needs a Python anyway.
const xz = execFileSync(
  process.env.EMSDK_PYTHON ?? "python3",
  ["-c", "import lzma, sys; sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read()))"],
  { input: wasm },
);

await buildModule("dist/module.js", gzipSync(wasm, { level: 9 }));
await buildModule("build/page-module.js", xz);
