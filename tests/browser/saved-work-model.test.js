import assert from "node:assert/strict";
import { savedWorkModel } from "../soak/saved-work-model.js";
import { onDesktop } from "./harness.js";

onDesktop(
  "all that is drawn or uploaded can be had back, whatever is done in two tabs",
  async (life) => {
    const { piecesOfWork } = await savedWorkModel(life, { seed: 1, moves: 50 });
    assert.ok(piecesOfWork >= 5, "the seed made too little to show anything");
  },
);
