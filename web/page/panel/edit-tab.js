import { byId, enable, onClicks, setText } from "../platform/dom.js";
import { formatBriefly } from "../text/numbers.js";

/** @import { Mount } from "../actions/index.js" */

const TOOLS = /** @type {const} */ (["draw", "select", "pan"]);
const TURNS = /** @type {const} */ ([
  "clockwise",
  "anticlockwise",
  "flip-left-right",
  "flip-top-bottom",
]);

/**
 * The tools, and what can be done to a selection.
 * @type {Mount}
 */
export function mountEditTab(store, { editing }) {
  const { undo, redo, cut, copy, clear, fill } = editing;
  onClicks({ undo, redo, cut, copy, clear, fill });
  onClicks({ paste: editing.pasteClipboard, "select-all": editing.selectAll });
  for (const turn of TURNS) onClicks({ [turn]: () => editing.turn(turn) });

  for (const tool of TOOLS) {
    const id = `${tool}-tool`;
    onClicks({
      [id]: () =>
        store.set({ tool, held: null, remark: null, ...(tool === "draw" && { selection: null }) }),
    });
    store.watch(["tool"], (state) =>
      byId(id).setAttribute("aria-pressed", String(state.tool === tool)),
    );
  }

  store.watch(["frame"], ({ frame }) => {
    enable(byId("undo", HTMLButtonElement), Boolean(frame?.status.canUndo));
    enable(byId("redo", HTMLButtonElement), Boolean(frame?.status.canRedo));
  });

  store.watch(["selection"], ({ selection }) => {
    const size =
      selection && `${formatBriefly(selection.height)} × ${formatBriefly(selection.width)}`;
    setText(byId("edit-target"), size ? `The selection, ${size}` : "The whole pattern");
  });
}
