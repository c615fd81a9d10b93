// A machine with nothing on it but basic utilities and the stand-ins that a test gives it, so that
// set-up's decisions can be watched and nothing is downloaded.

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT, scratchFolder, writeFiles } from "../support/scratch.js";

const UTILITIES = "bash cat chmod cmp cp dirname env git grep ln mkdir readlink rm sed sh sort";
const utilityPaths = execFileSync("bash", ["-c", `type -P ${UTILITIES}`], { encoding: "utf8" })
  .trim()
  .split("\n");

/** A program that runs these lines of shell. */
export const program = (lines) => `#!/bin/sh\n${lines}\n`;

/** A program that notes in the machine's log that it was called. */
export const logging = (name, lines = "") => program(`echo "${name} $*" >>"$HOME/log"\n${lines}`);

/** The files of an Emscripten in `folder`, whose binaryen is in `folder/bin`. */
export function emscripten(folder, version, binaryen) {
  return {
    [`${folder}/emcc`]: program(`echo ${version}`),
    [`${folder}/emcmake`]: program(""),
    [`${folder}/em-config`]: program('echo "${EM_BINARYEN_ROOT:-${0%/*}}"'),
    [`${folder}/bin/wasm-opt`]: program(`echo wasm-opt version ${binaryen}`),
  };
}

/** Makes the prefix from the folder of its name in ~/channel, and stops half way if told to. */
export const CONDA = program(`
  name=\${5##*/}
  echo "conda $name" >>"$HOME/log"
  cp -R "$HOME/channel/$name" "$5" && [ -z "$INTERRUPTED" ]`);

export const CHANNEL = {
  ...emscripten("channel/emscripten/lib/emscripten-4.0.9", "4.0.9", 117),
  "channel/binaryen/bin/wasm-opt": program("echo wasm-opt version 121"),
  "channel/cmake/bin/cmake": program("echo cmake version 4.1.0"),
  "channel/cmake/bin/ninja": program(""),
  "channel/firefox/bin/firefox": program(""),
};

/** Like the real one, it has no compiler before `install`, and no settings before `activate`. */
const EMSDK = {
  ...emscripten("download", "4.0.9", 123),
  "node/bin/node": program("echo v22.16.0"),
  "node/bin/npm": program(""),
  emsdk: logging(
    "emsdk",
    `cd "\${0%/*}" && [ -z "$INTERRUPTED" ] || exit 1
     if [ "$1" = install ]; then cp -R download upstream; else echo >.emscripten; fi`,
  ),
  "emsdk_env.sh": `EMSDK=\${BASH_SOURCE[0]%/*}
    export EMSDK_NODE=$EMSDK/node/bin/node
    [ -f "$EMSDK/.emscripten" ] && PATH=$EMSDK/upstream:$PATH`,
};

function emsdkRepository() {
  const cwd = scratchFolder(EMSDK);
  const commit = "git -c user.name=test -c user.email=test@example.invalid commit -qm emsdk";
  const env = { PATH: process.env.PATH, HOME: cwd };
  execFileSync("sh", ["-c", `git init -qb main && git add . && ${commit} && git tag 4.0.9`], {
    cwd,
    env,
  });
  return cwd;
}

const emsdkAddress = `file://${emsdkRepository()}`;

/** `files` are relative to the machine's home, whose `bin` folder is the whole PATH. */
export function machine(files = {}) {
  const home = scratchFolder({ log: "", "bin/id": program("echo 1000"), ...files });
  for (const path of utilityPaths) symlinkSync(path, join(home, "bin", basename(path)));
  cpSync(join(ROOT, "scripts"), join(home, "life/scripts"), { recursive: true });

  /** Runs a script of shell after set-up's own, and gives what was called meanwhile. */
  function run(script, variables = {}) {
    writeFiles(home, { log: "" });
    const env = {
      HOME: home,
      PATH: `${home}/bin`,
      LIFE_EMSDK_REPOSITORY: emsdkAddress,
      ...variables,
    };
    const args = ["-euo", "pipefail", "-c", `source life/scripts/setup.sh; ${script}`];
    const { status, stdout, stderr } = spawnSync("bash", ["--norc", ...args], {
      cwd: home,
      env,
      encoding: "utf8",
    });
    const calls = readFileSync(join(home, "log"), "utf8").split("\n").slice(0, -1);
    return { status, printed: stdout.replaceAll(home, "~").trim(), stderr, calls };
  }
  return { home, run };
}
