import assert from "node:assert/strict";
import { test } from "node:test";
import { WorkerClient, WorkerLost } from "../../web/page/client/worker-client.js";

function start(t) {
  t.mock.timers.enable({ apis: ["setInterval"] });
  const worker = { postMessage() {}, terminate: t.mock.fn() };
  const client = new WorkerClient(() => worker);
  const news = [];
  client.onNews(({ type }) => news.push(type));
  client.start();
  const wait = (seconds) => Array.from({ length: seconds }, () => t.mock.timers.tick(1000));
  return { game: client.api(), worker, news, wait, say: (data) => worker.onmessage({ data }) };
}

test("replies answer the requests in order, and a refusal keeps its place", async (t) => {
  const { game, say } = start(t);
  const [first, second] = [game.formats(), game.open()];
  say({ type: "reply", value: "formats" });
  say({ type: "reply", error: { message: "no", line: 2, column: 3 } });
  assert.equal(await first, "formats");
  await assert.rejects(second, { name: "LifeError", message: "no", line: 2, column: 3 });
});

test("a worker that falls silent is given up, once", async (t) => {
  const { game, worker, news, wait } = start(t);
  const requests = [game.frame({}), game.pause()];
  wait(60);
  for (const request of requests) await assert.rejects(request, WorkerLost);
  assert.deepEqual(news, ["crashed"]);
  assert.equal(worker.terminate.mock.callCount(), 1);
});

test("a worker is not given up for being idle, or for taking long over a file", (t) => {
  const { game, news, wait, say } = start(t);
  wait(600);
  game.open();
  wait(100);
  say({ type: "progress", share: 0.5 });
  wait(100);
  assert.deepEqual(news, ["progress"]);
});
