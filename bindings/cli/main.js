import { loadEngineOrRerun } from "./address-space.js";
import { parseCommandLine, UsageError } from "./command-line.js";
import { FileError } from "./file-error.js";
import { HELP } from "./help.js";
import { readVersion } from "./installation.js";
import { checkRulesFolder } from "./rule-flags.js";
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
      // Other threads check the WASM while this one starts the modules for opening files.
      const [status] = await Promise.all([loadEngineOrRerun(), import("./play.js")]);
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
 * Each command's modules are started only if it is the one asked for.
 * @param {ReturnType<typeof parseCommandLine>} request
 * @returns {Promise<number>} The exit status.
 */
async function perform({ command, files, options }) {
  switch (command) {
    case "info": {
      const { info } = await import("./info.js");
      return (await info(files, options)) ? STATUS.success : STATUS.badInput;
    }
    case "census": {
      const { census } = await import("./census.js");
      return (await census(files, options)) ? STATUS.success : STATUS.badInput;
    }
    case "soup": {
      const { soup } = await import("./soup.js");
      const { constants } = await import("node:os");
      const signal = await soup(options);
      return signal ? STATUS.signalBase + constants.signals[signal] : STATUS.success;
    }
    case "run": {
      const { run } = await import("./run.js");
      await run(/** @type {string} */ (files[0]), options);
      break;
    }
    case "serve": {
      const { serve } = await import("./serve.js");
      await serve(options);
      break;
    }
    case "version":
      await print(`life ${readVersion()}\n`);
      break;
    case "help":
      await print(HELP);
      break;
  }
  return STATUS.success;
}
