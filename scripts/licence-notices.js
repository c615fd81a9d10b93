// The notices that must travel with a bundle, since it holds copies of other people's libraries.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");

/**
 * The licence of each package that went into the bundles, as a JS comment.
 * @param {import("esbuild").Metafile[]} metafiles Of builds that ran in the project's root.
 */
export function licenceNotices(...metafiles) {
  const inputs = metafiles.flatMap(({ inputs }) => Object.keys(inputs));
  const folders = inputs.flatMap(
    (path) => path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  const notices = [...new Set(folders)].sort().map((folder) => noticeOf(join(root, folder)));
  return `/*! This file includes these libraries.\n\n${notices.join("\n\n")}\n*/\n`;
}

/** @param {string} folder */
function noticeOf(folder) {
  const read = (/** @type {string} */ file) => readFileSync(join(folder, file), "utf8");
  const { name, version, license, author } = JSON.parse(read("package.json"));
  const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!file) return `${name} ${version}, ${license}, by ${author}`;
  // A browser drops carriage returns before it checks a script against its hash.
  return `${name} ${version}, ${license}\n\n${read(file).replaceAll("\r", "").trim()}`;
}
