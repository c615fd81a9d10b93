import { byId, setText } from "../platform/dom.js";
import { formatSigned, formatSize } from "../text/numbers.js";

/** @import { Mount } from "../actions/index.js" */

/**
 * Where the pointer or the cursor is, and how large the selection is.
 * @type {Mount}
 */
export function mountCoordinates(store) {
  store.watch(["pointer", "cursor", "selection"], ({ pointer, cursor, selection }) => {
    const cell = pointer ?? cursor;
    const lines = [
      cell && `x ${formatSigned(cell.x)}, y ${formatSigned(cell.y)}`,
      selection && `${formatSize(selection)} selected`,
    ];
    setText(byId("coordinates"), lines.filter(Boolean).join("\n"));
  });
}
