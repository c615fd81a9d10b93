#!/usr/bin/env node
import { parentPort, workerData } from "node:worker_threads";
import { main } from "./main.js";
import { answerSoupRequests } from "./soup-worker.js";

// Workers run this same bundle, since one of their own would be a second copy of the engine.
if (parentPort) {
  answerSoupRequests(parentPort, workerData);
} else {
  main(process.argv.slice(2)).then((status) => {
    process.exitCode = status;
  });
}
