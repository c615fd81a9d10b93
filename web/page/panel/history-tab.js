import { least, most } from "../../shared/geometry/boxes.js";
import { byId, setText } from "../platform/dom.js";
import { countOf, formatBriefly, formatCount, shareOfWay } from "../text/numbers.js";

/** @import { Status } from "../../../bindings/engine-types.js" */
/** @import { Mount } from "../actions/index.js" */
/** @import { ChartPoint } from "../../shared/protocol.js" */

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

/**
 * The chart is one unit wide and one high.
 * @param {ChartPoint[]} points
 * @param {Status} status
 */
function drawChart(points, { generation: now, firstGeneration, lastGeneration }) {
  /** @param {bigint} generation */
  const across = (generation) => shareOfWay(generation, firstGeneration, lastGeneration);
  const peak = points.map(({ population }) => population).reduce(most, 0n);
  const line = points
    .map(
      ({ generation, population }) =>
        `${across(generation)},${1 - shareOfWay(population, 0n, peak)}`,
    )
    .join(" ");
  const end = across(points.at(-1)?.generation ?? firstGeneration);

  byId("chart-line", SVGElement).setAttribute("points", line);
  byId("chart-area", SVGElement).setAttribute("points", `0,1 ${line} ${end},1`);
  for (const x of ["x1", "x2"]) byId("chart-now", SVGElement).setAttribute(x, String(across(now)));
  setText(byId("chart-peak"), `The top of the chart is ${countOf(peak, "live cell")}.`);
}
