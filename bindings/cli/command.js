import { parentPort, workerData } from "node:worker_threads";
import { main } from "./main.js";
import { answerSoupRequests } from "./soup-worker.js";

// Workers run this same bundle, with its code cache.
if (parentPort) {
  answerSoupRequests(parentPort, workerData);
} else {
  main(process.argv.slice(2)).then((status) => {
    process.exitCode = status;
  });
}
