import assert from "node:assert/strict";
import { R_PENTOMINO } from "../support/samples.js";
import { until } from "./driver.js";
import { onDesktop } from "./harness.js";
import { reloadAndRestore } from "./saved-work.js";

onDesktop("the R-pentomino has 116 cells at generation 2^2000", async (life) => {
  const far = 2n ** 2000n;
  const [worker] = life.page.workers();
  await life.upload("r.rle", R_PENTOMINO);
  await life.enter("Go to generation", "2^2000");
  await until(life.iteration, String(far));
  assert.equal(await life.liveCount(), "116");

  await life.press("Fit");
  await until(life.status, /Each dot is .* cells wide/);
  await life.press("Share link");
  await until(life.notices, /too large for a link/);
  await life.press("Step");
  await until(life.iteration, String(far + 1n));
  await life.settle();
  assert.ok(life.page.workers().includes(worker));

  await reloadAndRestore(life);
  await until(life.iteration, (iteration) => BigInt(iteration) >= far);
  assert.equal(await life.liveCount(), "116");
});
