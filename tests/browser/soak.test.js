// Short runs of what `scripts/soak` does at length.

import assert from "node:assert/strict";
import { memoryCap } from "../soak/endurance.js";
import { randomUse } from "../soak/random-use.js";
import { onDesktop } from "./harness.js";

onDesktop("the counters agree with the board through a spell of random use", async (life) => {
  const checked = await randomUse(life, { seed: 1, moves: 60 });
  // A counter that never changed would agree with any one board.
  assert.ok(checked.differentCountsMatched > 1);
  assert.ok(checked.stepsChecked > 0);
});

onDesktop("at the memory limit the game stops, and can be viewed and saved", async (life) => {
  assert.ok((await memoryCap(life, { memory: 2, patience: 60_000 })).iteration > 100);
});
