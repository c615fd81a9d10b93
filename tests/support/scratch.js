import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");

const base = realpathSync(mkdtempSync(join(tmpdir(), "life test ")));
process.on("exit", () => rmSync(base, { recursive: true, force: true }));

/** A new folder, with a space in its path, that holds these files until the process ends. */
export function scratchFolder(files = {}) {
  const folder = mkdtempSync(join(base, "scratch-"));
  writeFiles(folder, files);
  return folder;
}

/** Files that start with `#!` are made executable. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    const isProgram = typeof content === "string" && content.startsWith("#!");
    writeFileSync(path, content, { mode: isProgram ? 0o755 : 0o644 });
  }
}
