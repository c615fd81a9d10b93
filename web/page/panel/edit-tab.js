import { byId, enable, onClicks, setText } from "../platform/dom.js";
import { formatSize } from "../text/numbers.js";

/** @import { Mount } from "../actions/index.js" */

const TOOLS = /** @type {const} */ (["draw", "select", "pan"]);
const TURNS = /** @type {const} */ ([
  "clockwise",
  "anticlockwise",
  "flip-left-right",
  "flip-top-bottom",
]);
const NUDGES = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

/**
 * The tools, and what can be done to a selection.
 * @type {Mount}
 */
export function mountEditTab(store, { editing }) {
  const { undo, redo, cut, copy, clear, fill, advance } = editing;
  onClicks({ undo, redo, cut, copy, clear, fill, advance });
  onClicks({ paste: editing.pasteClipboard, "select-all": editing.selectAll });
  for (const turn of TURNS) onClicks({ [turn]: () => editing.turn(turn) });
  for (const [way, [x, y]] of Object.entries(NUDGES)) {
    onClicks({ [`nudge-${way}`]: () => editing.nudge({ x, y }) });
  }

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

  store.watch(["selection", "held"], ({ selection, held }) => {
    const target = held
      ? `The pattern in hand, ${formatSize(held)}`
      : selection && `The selection, ${formatSize(selection)}`;
    setText(byId("edit-target"), target ?? "The whole pattern");
  });
}
