import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT, scratchFolder } from "../support/scratch.js";

/** Without what `npm test` hands down, which would point this npm back at the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)),
);

function npm(args, cwd) {
  const settings = { cwd, env: { ...env, npm_config_cache: scratchFolder() }, encoding: "utf8" };
  return execFileSync("npm", [...args, "--no-update-notifier"], { ...settings, stdio: "pipe" });
}

/** Packs the checkout, and installs the tarball in a new project outside it, with no network. */
export function installTarball() {
  const project = scratchFolder({ "package.json": '{ "private": true, "type": "module" }' });
  const [{ filename, files }] = JSON.parse(
    npm(["pack", "--json", "--pack-destination", project], ROOT),
  );
  npm(["install", "--offline", "--no-audit", "--no-fund", `./${filename}`], project);
  return {
    project,
    paths: files.map(({ path }) => path),
    programs: join(project, "node_modules/.bin"),
  };
}
