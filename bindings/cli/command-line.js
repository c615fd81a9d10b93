import { parseArgs } from "node:util";
import { MEMORY_LIMITS } from "../memory-limit.js";
import { LifeError } from "../life-error.js";
import { parseCount } from "../parse-count.js";
import { FASTEST_SPEED, LARGEST_SIZE } from "../pictures/limits.js";
import { checkSeed, MOST_SOUPS } from "../soups.js";

/** @import { Edges } from "../engine-types.js" */

/**
 * @typedef {object} Options
 * @property {bigint} [steps]
 * @property {string} [rule]
 * @property {boolean} [marks]
 * @property {string} [rules] A folder.
 * @property {Edges} [edges]
 * @property {number} [memory] In bytes.
 * @property {string} [format]
 * @property {string} [output]
 * @property {number} [size] In pixels.
 * @property {number} [speed] Generations a second.
 * @property {boolean} [dark]
 * @property {boolean} [identify]
 * @property {boolean} [json]
 * @property {string} [seed]
 * @property {number} [count]
 * @property {number} [jobs]
 * @property {boolean} [each]
 * @property {number} [port]
 */

/** @typedef {(typeof COMMANDS)[number]} Command */
/** @typedef {{ name: string, rawName: string, value?: string }} OptionToken */

const COMMANDS = /** @type {const} */ (["run", "info", "census", "soup", "serve"]);
const EDGES = ["dead", "wrap", "infinite", "klein", "cross", "sphere"];
const MOST_JOBS = 256;

const WHY_NOT_IN_A_CENSUS = new Map([
  ["marks", "objects are made of live cells alone"],
  ["rules", "there is no census under a rule from a file"],
]);

/** A command line that makes no sense, whatever is in the files. */
export class UsageError extends Error {}

/**
 * An option with no `parse` is a switch.
 * @type {Record<string, { of: Command[], short?: string, parse?: (text: string) => unknown }>}
 */
const OPTIONS = {
  steps: { of: ["run", "info", "census"], parse: parseCount },
  rule: { of: ["run", "info", "census", "soup"], parse: parseRule },
  marks: { of: ["run", "info"] },
  rules: { of: ["run", "info"], parse: String },
  edges: { of: ["run", "info", "census"], parse: parseEdges },
  memory: { of: ["run", "info", "census"], parse: parseMemory },
  format: { of: ["run"], parse: (text) => text.toLowerCase() },
  output: { of: ["run"], short: "o", parse: String },
  size: { of: ["run"], parse: (text) => parseUpTo(LARGEST_SIZE, text) },
  speed: { of: ["run"], parse: (text) => parseUpTo(FASTEST_SPEED, text) },
  dark: { of: ["run"] },
  identify: { of: ["info"] },
  json: { of: ["info", "census", "soup"] },
  seed: { of: ["soup"], parse: parseSeed },
  count: { of: ["soup"], parse: (text) => parseUpTo(MOST_SOUPS, text) },
  jobs: { of: ["soup"], parse: (text) => parseUpTo(MOST_JOBS, text) },
  each: { of: ["soup"] },
  port: { of: ["serve"], parse: parsePort },
  help: { of: [], short: "h" },
  version: { of: [] },
};

/**
 * @param {string[]} args
 * @returns {{ command: Command | "help" | "version", files: string[], options: Options }}
 */
export function parseCommandLine(args) {
  const { values, positionals, tokens } = tokenize(args);
  const [word, ...files] = positionals;
  if (values.help || word === "help") return { command: "help", files: [], options: {} };
  if (values.version) return { command: "version", files: [], options: {} };

  const command = COMMANDS.find((name) => name === word);
  if (!command) {
    const found = word === undefined ? "" : `, found "${word}"`;
    throw new UsageError(`expected a command (run, info, census, soup or serve)${found}`);
  }
  const options = tokens
    .filter((token) => token.kind === "option")
    .map((token) => [token.name, readOption(command, token)]);
  checkFiles(command, files);
  return { command, files, options: Object.fromEntries(options) };
}

/** @param {string[]} args */
function tokenize(args) {
  const options = Object.entries(OPTIONS).map(([name, { short, parse }]) => [
    name,
    { type: parse ? "string" : "boolean", ...(short && { short }) },
  ]);
  // Not strict: Node's own messages are written for programmers.
  return parseArgs({ args, options: Object.fromEntries(options), strict: false, tokens: true });
}

/**
 * @param {Command} command
 * @param {OptionToken} token
 */
function readOption(command, { name, rawName, value }) {
  const option = Object.hasOwn(OPTIONS, name) ? OPTIONS[name] : undefined;
  if (!option?.of.includes(command)) {
    const reason = command === "census" || command === "soup" ? WHY_NOT_IN_A_CENSUS.get(name) : "";
    throw new UsageError(`${command} has no option ${rawName}${reason ? `: ${reason}` : ""}`);
  }
  if (!option.parse) {
    if (value !== undefined) throw new UsageError(`${rawName} takes no value`);
    return true;
  }
  if (!value || value.startsWith("--")) throw new UsageError(`${rawName} needs a value`);
  const { parse } = option;
  return blamingOption(`${rawName} ${value}`, () => parse(value));
}

/**
 * Makes a refusal a `UsageError`.
 * @template Result
 * @param {string} option
 * @param {() => Result} action
 */
export function blamingOption(option, action) {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof LifeError)) throw error;
    throw new UsageError(`${option}: ${error.message}`);
  }
}

/**
 * @param {Command} command
 * @param {string[]} files
 */
function checkFiles(command, files) {
  if (command === "serve" || command === "soup") {
    if (files.length > 0) throw new UsageError(`${command} takes no file, found "${files[0]}"`);
    return;
  }
  if (files.length === 0) throw new UsageError(`${command} needs a file, or - for standard input`);
  if (command === "run" && files.length > 1) {
    throw new UsageError(`run takes one file, found ${files.length}`);
  }
  if (files.indexOf("-") !== files.lastIndexOf("-")) {
    throw new UsageError("standard input can be read only once");
  }
}

/** @param {string} text */
function parseRule(text) {
  if (!/\.rule$/i.test(text)) return text;
  throw new LifeError(
    "expected a rule, not a file; for DIR/NAME.rule give --rules DIR --rule NAME",
  );
}

/** @param {string} text */
function parseEdges(text) {
  if (EDGES.includes(text)) return text;
  throw new LifeError("expected dead, wrap, infinite, klein, cross or sphere");
}

/** @param {string} text */
function parseMemory(text) {
  const [, amount, unit = "M"] = /^(\d+(?:\.\d+)?) ?(?:([MG])(?:i?B)?)?$/i.exec(text) ?? [];
  const bytes = Math.floor(Number(amount) * (unit.toUpperCase() === "G" ? 2 ** 30 : 2 ** 20));
  if (bytes >= MEMORY_LIMITS.least && bytes <= MEMORY_LIMITS.most) return bytes;
  throw new LifeError("expected a size from 1M to 3G, such as 512M");
}

/** @param {string} text */
function parseSeed(text) {
  checkSeed(text);
  return text;
}

/**
 * @param {number} most
 * @param {string} text
 */
function parseUpTo(most, text) {
  try {
    const count = parseCount(text);
    if (count >= 1 && count <= most) return Number(count);
  } catch (error) {
    // Its message would offer 0.
    if (!(error instanceof LifeError)) throw error;
  }
  throw new LifeError(`expected a whole number from 1 to ${most.toLocaleString("en")}`);
}

/** @param {string} text */
function parsePort(text) {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new LifeError("expected a number from 0 to 65535");
}
