import { readdirSync } from "node:fs";
import { join } from "node:path";

/**
 * The paths that match a pattern, at any depth under some folders.
 * @param {string[]} folders
 * @param {RegExp} pattern
 */
export function listFiles(folders, pattern) {
  return folders
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)),
    )
    .filter((path) => pattern.test(path));
}
