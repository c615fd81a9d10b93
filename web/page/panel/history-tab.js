import { least, most } from "../../shared/geometry/boxes.js";
import { byId, setText } from "../platform/dom.js";
import { formatBriefly, formatCount, shareOfWay } from "../text/numbers.js";
import { drawChart } from "./population-chart.js";

/** @import { Mount } from "../actions/index.js" */

/** A longer timeline has this many stops; Back, Step and Go to generation reach those between. */
const MOST_STOPS = 10_000n;

/**
 * The timeline and the population chart.
 * @type {Mount}
 */
export function mountHistoryTab(store, { playback }) {
  const timeline = byId("timeline", HTMLInputElement);
  let isScrubbing = false;

  timeline.addEventListener("pointerdown", () => (isScrubbing = true));
  for (const type of ["pointerup", "pointercancel"])
    addEventListener(type, () => (isScrubbing = false));
  timeline.addEventListener("input", () => {
    if (!store.state.frame) return;
    const { firstGeneration, lastGeneration } = store.state.frame.status;
    const stops = most(1n, BigInt(timeline.max));
    playback.goTo(
      firstGeneration + ((lastGeneration - firstGeneration) * BigInt(timeline.value)) / stops,
    );
  });

  store.watch(["frame"], ({ frame }) => {
    if (!frame?.chart) return;
    const { generation, population, firstGeneration, lastGeneration } = frame.status;
    const stops = Number(least(lastGeneration - firstGeneration, MOST_STOPS));
    const share = shareOfWay(frame.jump?.to ?? generation, firstGeneration, lastGeneration);
    if (!isScrubbing) Object.assign(timeline, { max: stops, value: Math.round(share * stops) });
    timeline.setAttribute("aria-valuetext", `generation ${formatBriefly(generation)}`);
    setText(byId("timeline-start"), formatBriefly(firstGeneration));
    setText(byId("timeline-end"), formatBriefly(lastGeneration));
    setText(
      byId("exact"),
      `Iteration: ${formatCount(generation)}\nLive cells: ${formatCount(population)}`,
    );
    drawChart(frame.chart, frame.status);
  });
}
