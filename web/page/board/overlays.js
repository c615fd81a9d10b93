import { boxOfCell } from "../../shared/geometry/boxes.js";
import { rectangleOf } from "../../shared/geometry/placement.js";
import { byId, create, position, show } from "../platform/dom.js";
import { heldBox } from "../state/page-state.js";
import { paintCells } from "./hexagon-cells.js";
import { paintTeachingMarks } from "./teaching-marks.js";

/** @import { Box } from "../../../bindings/engine-types.js" */
/** @import { PageState, PageStore } from "../state/page-state.js" */

/**
 * What lies over the board's cells: the teaching marks, the pattern in hand, and outlines.
 * @param {PageStore} store
 */
export function mountOverlays(store) {
  const teachingCanvas = byId("teaching-marks", HTMLCanvasElement);
  const held = byId("held", HTMLCanvasElement);
  const marks = byId("marks");

  store.watch(["frame", "isDark"], ({ frame }) => {
    if (!frame) return;
    const { teachingMarks, heldShades, placement } = frame;
    show(teachingCanvas, teachingMarks !== null);
    show(held, heldShades !== null);
    if (teachingMarks) paintTeachingMarks(teachingCanvas, teachingMarks, placement);
    if (heldShades) paintCells(held, { ...frame, shades: heldShades }, false);
  });

  store.watch(["frame", "selection", "cursor", "held"], (state) => {
    const elements = outlinedBoxes(state).flatMap(([kind, box]) => {
      const rectangle = box && state.frame && rectangleOf(state.frame.placement, box);
      if (!rectangle) return [];
      const element = create("div", { className: `mark ${kind}` });
      position(element, rectangle);
      return element;
    });
    marks.replaceChildren(...elements);
  });
}

/**
 * @param {PageState} state
 * @returns {(readonly [kind: string, box: Box | null])[]}
 */
function outlinedBoxes(state) {
  const { frame, selection, cursor, held } = state;
  const explanation = frame?.explanation ?? null;
  return [
    ...(frame?.markedObjects ?? []).map((box) => /** @type {const} */ (["object", box])),
    ["selection", selection],
    ["held-box", heldBox(state)],
    ...(explanation?.neighbours ?? []).map(
      (cell) => /** @type {const} */ (["neighbour", boxOfCell(cell)]),
    ),
    ["pointed", explanation && boxOfCell(explanation.cell)],
    ["cursor", cursor && !held ? boxOfCell(cursor) : null],
  ];
}
