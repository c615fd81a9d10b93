import { constants } from "node:os";
import { loadEngineOrRerun } from "./address-space.js";
import { census } from "./census.js";
import { parseCommandLine, UsageError } from "./command-line.js";
import { FileError } from "./file-error.js";
import { HELP } from "./help.js";
import { info } from "./info.js";
import { readVersion } from "./installation.js";
import { checkRulesFolder } from "./rule-flags.js";
import { run } from "./run.js";
import { serve } from "./serve.js";
import { soup } from "./soup.js";
import { ClosedPipe, complain, print } from "./terminal.js";

const STATUS = { success: 0, badInput: 1, badUsage: 2, signalBase: 128 };
const COMMANDS_WITH_ENGINE = ["run", "info", "census", "soup"];

/**
 * @param {string[]} args What follows `life` on the command line.
 * @returns {Promise<number>} The exit status.
 */
export async function main(args) {
  try {
    const request = parseCommandLine(args);
    if (request.options.rules) checkRulesFolder(request.options.rules);
    if (COMMANDS_WITH_ENGINE.includes(request.command)) {
      const status = await loadEngineOrRerun();
      if (status !== undefined) return status;
    }
    return await perform(request);
  } catch (error) {
    if (error instanceof ClosedPipe) return STATUS.success;
    if (error instanceof UsageError) {
      complain(`life: ${error.message}`);
      complain('Try "life --help".');
      return STATUS.badUsage;
    }
    complain(FileError.from(error, "life").report);
    return STATUS.badInput;
  }
}

/**
 * @param {ReturnType<typeof parseCommandLine>} request
 * @returns {Promise<number>} The exit status.
 */
async function perform({ command, files, options }) {
  switch (command) {
    case "info":
      return (await info(files, options)) ? STATUS.success : STATUS.badInput;
    case "census":
      return (await census(files, options)) ? STATUS.success : STATUS.badInput;
    case "soup": {
      const signal = await soup(options);
      return signal ? STATUS.signalBase + constants.signals[signal] : STATUS.success;
    }
    case "run":
      await run(/** @type {string} */ (files[0]), options);
      break;
    case "serve":
      await serve(options);
      break;
    case "version":
      await print(`life ${readVersion()}\n`);
      break;
    case "help":
      await print(HELP);
      break;
  }
  return STATUS.success;
}
