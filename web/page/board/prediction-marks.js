import { boxOfCell } from "../../shared/geometry/boxes.js";
import { rectangleOf } from "../../shared/geometry/placement.js";
import { byId, create, position } from "../platform/dom.js";

/** @import { Mistake } from "../../shared/protocol.js" */
/** @import { Mount } from "../actions/index.js" */

/** @param {Mistake} mistake Its class in `teaching.css`. */
export const signOf = ({ nextState }) => (nextState > 0 ? "missed" : "surplus");

/**
 * The pupil's marks on the board, and the mistakes among them.
 * @type {Mount}
 */
export function mountPredictionMarks(store) {
  const layer = byId("prediction-marks");
  store.watch(["frame", "prediction"], ({ frame, prediction }) => {
    const signs = [
      ...[...(prediction?.marked.values() ?? [])].map((cell) => ({ cell, sign: "guess" })),
      ...(prediction?.mistakes ?? []).map((mistake) => ({ ...mistake, sign: signOf(mistake) })),
    ];
    const elements = signs.flatMap(({ cell, sign }) => {
      const rectangle = frame && rectangleOf(frame.placement, boxOfCell(cell));
      if (!rectangle) return [];
      const element = create("div", { className: `mark ${sign}` });
      position(element, rectangle);
      return element;
    });
    layer.replaceChildren(...elements);
  });
}
