// `life soup`: its pace beside a fixed job of bgolly's, what a second thread adds, and its memory.

import { fastest, runGolly, runSoupSearch } from "./contenders.js";
import { soupFile } from "./soup-file.js";
import { startTable } from "./table.js";

/** @import { Run } from "./contenders.js" */

const ROUNDS = 3;
const SOUPS = 10_000;
const SOUPS_OF_LONG_RUN = 200_000;

const largeSoup = await soupFile(4096);
const rounds = Array.from({ length: ROUNDS }, () => ({
  golly: runGolly(largeSoup, 1000, "QuickLife"),
  oneJob: runSoupSearch(SOUPS, 1),
  twoJobs: runSoupSearch(SOUPS, 2),
}));
if (rounds.some(({ oneJob, twoJobs }) => oneJob.result !== twoJobs.result)) {
  throw new Error("two jobs found another number of objects than one");
}
const golly = fastest(rounds.map((round) => round.golly));
const oneJob = fastest(rounds.map((round) => round.oneJob));
const twoJobs = fastest(rounds.map((round) => round.twoJobs));

const printRow = startTable({ workload: 44, seconds: 0, "soups a second": 0, "peak MiB": 0 });

/**
 * @param {string} workload
 * @param {Run} run
 * @param {number} [soups]
 */
function printRun(workload, { seconds, mebibytes }, soups) {
  const name = soups ? `${soups.toLocaleString("en")} soups, ${workload}` : workload;
  printRow(
    name,
    seconds.toFixed(2),
    soups ? (soups / seconds).toFixed(0) : "",
    mebibytes.toFixed(0),
  );
}

printRun("bgolly, 4096 x 4096 soup, 1,000 generations", golly);
printRun("one job", oneJob, SOUPS);
printRun("two jobs", twoJobs, SOUPS);
printRun("one job", runSoupSearch(SOUPS_OF_LONG_RUN, 1), SOUPS_OF_LONG_RUN);
console.log(`\nOne job takes ${(oneJob.seconds / golly.seconds).toFixed(2)} times bgolly's time.`);
console.log(`Two jobs are ${(oneJob.seconds / twoJobs.seconds).toFixed(2)} times as fast as one.`);
