import { BoardView } from "../board/board-view.js";
import { fadeMs } from "../board/fade.js";
import { mountOverlays } from "../board/overlays.js";
import { mountPredictionMarks } from "../board/prediction-marks.js";
import { byId, onClicks, setText } from "../platform/dom.js";
import { toolInHand } from "../state/page-state.js";
import { formatBriefly } from "../text/numbers.js";

/** @import { Mount } from "../actions/index.js" */

const TOO_LONG_TO_SHOW = "Too long to show\nhere. Copy or\ndownload it.";

/**
 * The board and, beside it, the next generation as a board and as text.
 * @type {Mount}
 */
export function mountStage(store, actions) {
  const room = byId("room");
  const board = new BoardView(byId("board"));
  const nextBoard = new BoardView(byId("next-board"));

  store.watch(["frame", "isDark"], (state) => {
    if (!state.frame) return;
    const { status, placement, shades, next, rule } = state.frame;
    const { generation } = status;
    board.show({ placement, shades, status, rule }, fadeMs(state));
    if (next) nextBoard.show({ placement, shades: next.shades, status, rule }, fadeMs(state));
    else nextBoard.clear();
    setText(byId("caption"), next ? captionOf(generation) : "");
    setText(byId("next-caption"), next ? captionOf(generation + 1n) : "");
    setText(byId("next-text"), next ? (next.text ?? TOO_LONG_TO_SHOW) : "");
  });

  store.watch(["frame", "tool", "held", "prediction"], (state) => {
    room.dataset.tool = toolInHand(state);
  });

  // The keys that place a pattern in hand would otherwise go to the button that picked it up.
  let wasHeld = false;
  store.watch(["held"], ({ held }) => {
    if (held && !wasHeld) room.focus();
    wasHeld = held !== null;
  });

  mountOverlays(store);
  mountPredictionMarks(store, actions);
  onClicks({ "copy-next": actions.files.copyNext, "download-next": actions.files.saveNext });
}

/** @param {bigint} generation */
const captionOf = (generation) => `Generation ${formatBriefly(generation)}`;
