import { loadEngineOrRerun } from "./address-space.js";
import { parseCommandLine, UsageError } from "./command-line.js";
import { FileError } from "./file-error.js";
import { HELP } from "./help.js";
import { info } from "./info.js";
import { readVersion } from "./installation.js";
import { run } from "./run.js";
import { serve } from "./serve.js";
import { ClosedPipe, complain, print } from "./terminal.js";

const STATUS = { success: 0, badInput: 1, badUsage: 2 };

/**
 * @param {string[]} args What follows `life` on the command line.
 * @returns {Promise<number>} The exit status.
 */
export async function main(args) {
  try {
    const request = parseCommandLine(args);
    if (request.command === "run" || request.command === "info") {
      const status = await loadEngineOrRerun();
      if (status !== undefined) return status;
    }
    return (await perform(request)) ? STATUS.success : STATUS.badInput;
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
 * @returns {Promise<boolean>} Whether all the input was good.
 */
async function perform({ command, files, options }) {
  switch (command) {
    case "info":
      return info(files, options);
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
  return true;
}
