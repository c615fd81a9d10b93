import { byId, setText } from "../platform/dom.js";
import { describeEdges } from "../text/edges.js";
import { bindField } from "./bound-field.js";

/** @import { Edges } from "../../../bindings/engine-types.js" */
/** @import { Mount } from "../actions/index.js" */

/**
 * Rows, Columns, Edges and Grid.
 * @type {Mount}
 */
export function mountBoardFields(store, { setup }) {
  for (const side of /** @type {const} */ (["rows", "columns"])) {
    const field = byId(side, HTMLInputElement);
    bindField(
      store,
      field,
      ({ grid }) => String(grid[side] || ""),
      (text) => setup.resize(side, text),
    );
    store.watch(["frame"], ({ frame }) => {
      field.disabled = frame?.status.grid[side] === 0;
      field.placeholder = field.disabled ? "∞" : "";
    });
  }

  bindField(
    store,
    byId("edges", HTMLSelectElement),
    ({ edges, board }) => (board || edges === "infinite" ? edges : ""),
    (edges) => setup.setEdges(/** @type {Edges} */ (edges)),
  );
  bindField(store, byId("grid", HTMLInputElement), ({ grid }) => grid.notation, setup.setGrid);
  store.watch(
    ["frame"],
    ({ frame }) => frame && setText(byId("edges-note"), describeEdges(frame.status)),
  );
}
