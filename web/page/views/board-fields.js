import { byId } from "../platform/dom.js";
import { bindField } from "./bound-field.js";

/** @import { Edges } from "../../../bindings/engine-types.js" */
/** @import { Mount } from "../actions/index.js" */

/**
 * Rows, Columns and Edges.
 * @type {Mount}
 */
export function mountBoardFields(store, { setup }) {
  /** @type {(side: "rows" | "columns", length: "height" | "width") => void} */
  function mountSide(side, length) {
    const field = byId(side, HTMLInputElement);
    bindField(
      store,
      field,
      ({ board }) => String(board?.[length] ?? ""),
      (text) => setup.resize(side, text),
    );
    store.watch(["frame"], ({ frame }) => {
      field.disabled = frame?.status.edges === "infinite";
      field.placeholder = field.disabled ? "∞" : "";
    });
  }

  mountSide("rows", "height");
  mountSide("columns", "width");
  bindField(
    store,
    byId("edges", HTMLSelectElement),
    ({ edges }) => edges,
    (edges) => setup.setEdges(/** @type {Edges} */ (edges)),
  );
}
