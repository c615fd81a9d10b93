// Short runs of what `scripts/soak` does at length.

import assert from "node:assert/strict";
import { memoryCap } from "../soak/endurance.js";
import { randomUse } from "../soak/random-use.js";
import { PAGE_ADDRESS } from "./driver.js";
import { onDesktop, pageTest } from "./harness.js";

const SMALL_LIMIT = { address: `${PAGE_ADDRESS}?memory=2` };

onDesktop("the counters agree with the board through a spell of random use", async (life) => {
  const { withWholeBoardInView } = await randomUse(life, { seed: 1, moves: 60 });
  assert.ok(withWholeBoardInView > 0);
});

pageTest(
  "at the memory limit the game stops, and can be viewed and saved",
  SMALL_LIMIT,
  async (life) => {
    assert.ok((await memoryCap(life)).iteration > 100);
  },
);
