import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { GLIDER } from "../support/samples.js";
import { PAGE_ADDRESS, until } from "./driver.js";
import { onDesktop, pageTest } from "./harness.js";

const OBSTACLES = {
  "workers are forbidden": () => {
    window.Worker = function () {
      throw new DOMException("workers are off", "SecurityError");
    };
  },
  "the worker has no WebAssembly": () => {
    window.Blob = class extends Blob {
      constructor(parts = [], options) {
        super(["delete self.WebAssembly;", ...parts], options);
      }
    };
  },
};

for (const [obstacle, prepare] of Object.entries(OBSTACLES)) {
  pageTest(
    `the page says that it cannot start when ${obstacle}`,
    { prepare, address: null },
    async (life) => {
      await life.page.goto(PAGE_ADDRESS);
      await until(life.alert, /could not start.*needs WebAssembly/);
      await life.press("Reset");
      assert.match(await life.alert(), /could not start/);
    },
  );
}

onDesktop("when the worker dies in mid-run, the page says so and carries on", async (life) => {
  await life.upload("glider.rle", `#CXRLE Gen=5000\n${GLIDER.replace("B3/S23", "B3/S23:T9,9")}`);
  await life.press("Play");
  await life.killWorker();
  const message = await until(life.alert, /carries on from generation/);
  const place = Number(message.match(/generation ([\d,]+)/)[1].replace(",", ""));
  assert.ok(place >= 5000);
  const resumed = await until(life.moment, ({ iteration }) => iteration > place + 2);
  assert.deepEqual([resumed.liveCount, resumed.rows.length], ["5", 9]);
});

onDesktop("a worker that keeps dying is given up, and the work outlives that", async (life) => {
  await life.upload("glider.rle", GLIDER);
  // Only deaths in quick succession count, so no time may pass.
  await life.page.evaluate(() => void (performance.now = () => 0));
  for (let deaths = 0; deaths < 3; deaths++) {
    const worker = life.page.waitForEvent("worker");
    await life.killWorker();
    await worker;
    assert.match(await life.alert(), /carries on/);
  }
  await life.killWorker();
  await until(life.alert, /Reload the page/);
  await until(() => life.page.workers().length, 0);
  await life.reload();
  await life.press("Restore");
  await until(life.liveCount, "5");
});

onDesktop("the page's policy lets no request out", async (life, t) => {
  const requests = [];
  const server = createServer((request, response) =>
    response.end(String(requests.push(request.url))),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const address = `http://127.0.0.1:${server.address().port}/`;

  const tryFetch = (url) =>
    fetch(url, { mode: "no-cors" }).then(
      () => "fetched",
      () => "refused",
    );
  assert.equal(await life.page.evaluate(tryFetch, address), "refused");
  assert.equal(await life.page.workers()[0].evaluate(tryFetch, address), "refused");
  assert.deepEqual(requests, []);
  life.faults = life.faults.filter((fault) => !fault.includes(address));
});
