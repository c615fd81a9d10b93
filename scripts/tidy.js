// Runs clang-tidy on every C++ source as Emscripten compiles it. A source is skipped if it passed
// before with the same tool, settings and flags, and the same text in it and all that it includes.
//
// usage: tidy.js LLVM_BIN DOCTEST_INCLUDE

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { listFiles } from "./list-files.js";

const [llvmBin = "", doctestInclude = ""] = process.argv.slice(2);
const root = join(import.meta.dirname, "..");
const CACHE = "build/tidy";

/**
 * @param {string} program
 * @param {string[]} args
 */
async function outputOf(program, args) {
  return (await promisify(execFile)(program, args, { maxBuffer: 2 ** 26 })).stdout;
}

async function compilerFlags() {
  // A copy, because doctest's neighbours may be the host's headers.
  cpSync(join(doctestInclude, "doctest"), `${CACHE}/include/doctest`, { recursive: true });
  await outputOf("embuilder", ["build", "sysroot"]);
  const sysroot = join((await outputOf("em-config", ["CACHE"])).trim(), "sysroot");
  return [
    ...["--target=wasm32-unknown-emscripten", `--sysroot=${sysroot}`, "-msimd128"],
    ...["-Xclang", "-iwithsysroot/include/compat", "-std=c++20", "-Wall", "-Wextra", "-Wshadow"],
    ...["-Iengine", "-Itests", "-isystem", `${CACHE}/include`, "-DDOCTEST_CONFIG_NO_POSIX_SIGNALS"],
  ];
}

/**
 * @param {string} source
 * @param {string[]} flags
 */
async function fingerprint(source, flags) {
  const rule = await outputOf(join(llvmBin, "clang++"), [...flags, "-M", source]);
  // Make's syntax: a target, then paths with their spaces escaped, on continued lines.
  const [, ...inputs] = rule.match(/(?:\\.|[^\s\\])+/g) ?? [];
  const hash = createHash("sha256").update(flags.join("\n"));
  for (const input of inputs)
    hash.update(input).update(readFileSync(input.replace(/\\(.)/g, "$1")));
  return hash.digest("hex");
}

/**
 * @param {string} source
 * @param {{ flags: string[], toolAndSettings: string }} context
 */
async function check(source, { flags, toolAndSettings }) {
  const receipt = join(CACHE, `${source.replaceAll("/", "-")}.passed`);
  const state = toolAndSettings + (await fingerprint(source, flags));
  if (existsSync(receipt) && readFileSync(receipt, "utf8") === state) return;
  console.log(`clang-tidy ${source}`);
  const options = ["--quiet", "--config-file=.clang-tidy", "--header-filter=.*"];
  await outputOf(join(llvmBin, "clang-tidy"), [...options, source, "--", ...flags]);
  writeFileSync(receipt, state);
}

process.chdir(root);
mkdirSync(CACHE, { recursive: true });
const context = {
  flags: await compilerFlags(),
  toolAndSettings: [
    await outputOf(join(llvmBin, "clang-tidy"), ["--version"]),
    readFileSync(".clang-tidy", "utf8"),
    readFileSync(import.meta.filename, "utf8"),
  ].join(""),
};
const sources = listFiles(["engine", "bindings", "tests"], /\.cpp$/).values();

/** @type {Set<string>} A header's come from every source that includes it. */
const findings = new Set();
// The workers share one iterator, so each takes the next source as it becomes free.
const workers = Array.from({ length: availableParallelism() }, async () => {
  for (const source of sources) {
    await check(source, context).catch((error) => {
      const report = String(error.stdout || error.message);
      for (const finding of report.split(/^(?=.*: error: )/m)) findings.add(finding);
    });
  }
});
await Promise.all(workers);
process.stderr.write([...findings].join(""));
process.exitCode = findings.size > 0 ? 1 : 0;
