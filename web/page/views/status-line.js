import { CONWAY } from "../content/rules.js";
import { byId, onClicks, setText, show } from "../platform/dom.js";
import { isGuessing, toolInHand } from "../state/page-state.js";
import { formatBriefly, shareOfWay } from "../text/numbers.js";
import { describePrediction } from "../text/prediction.js";
import { describeFate } from "../text/sentences.js";

/** @import { TaskName } from "../../shared/protocol.js" */
/** @import { Mount } from "../actions/index.js" */
/** @import { PageState } from "../state/page-state.js" */

const REMARK_MS = 6000;

const HINTS = {
  draw: "Draw on the board to add or remove cells.",
  newcomer: "Try drawing on the board, or pause and step through the generations.",
  select: "Drag on the board to select.",
  selected: "Arrow keys move it.",
  lesson: "A board of the course: it is not saved.",
  pan: "Drag to move the view.",
  predict: "Pause to predict.",
  place: "Choose a place on the board for the pattern.",
};
const OUT_OF_VIEW = {
  some: "Some live cells are out of view. Fit shows them.",
  all: "Every live cell is out of view. Fit finds them.",
};
/** @type {Record<TaskName, string>} */
const TASKS = {
  opening: "Reading the pattern…",
  saving: "Saving…",
  copying: "Copying…",
  randomizing: "Making random cells…",
  editing: "Changing the board…",
  previewing: "Working out the next generation…",
  animating: "Making the GIF…",
};
const CURSOR_HINT = "Arrows move, D draws, Shift selects.";

/**
 * The line under the board: what is going on, and the buttons that belong to it.
 * @type {Mount}
 */
export function mountStatusLine(store, { view, editing, page }) {
  const status = byId("status");
  const progress = byId("progress", HTMLProgressElement);

  onClicks({
    "zoom-in": () => view.zoom(1, null),
    "zoom-out": () => view.zoom(-1, null),
    fit: view.fit,
    follow: () => view.follow(store.state.frame?.viewMode !== "follow"),
    "turn-held": () => editing.turn("clockwise"),
    "open-held": editing.openHeld,
    "undo-that": editing.undo,
    "more-sharing": () => store.set({ panel: "share", remark: null }),
    cancel: page.cancel,
  });

  store.watch(
    [
      "frame",
      "opening",
      "task",
      "isCancelling",
      "remark",
      "held",
      "tool",
      "cursor",
      "selection",
      "panel",
      "prediction",
    ],
    (state) => {
      const { frame, held, panel } = state;
      const task = taskOf(state);
      const news = task?.text ?? state.remark?.text ?? held?.warning ?? whyOf(state);
      setText(status, news ?? hintOf(state));
      status.classList.toggle("news", news !== null);

      show(byId("undo-offer"), Boolean(state.remark?.offersUndo));
      show(byId("sharing-offer"), Boolean(state.remark?.offersSharing));
      show(byId("task"), task !== null || held !== null);
      show(progress, task !== null);
      if (task?.share) progress.value = task.share;
      else progress.removeAttribute("value");
      for (const id of ["turn-held", "open-held"]) show(byId(id), task === null);

      const isWholeBoard = !frame || (frame.status.board !== null && frame.viewMode === "fit");
      const hasViewControls = !isWholeBoard || panel !== null;
      document.body.classList.toggle("has-view-controls", hasViewControls);
      show(byId("fit"), hasViewControls);
      byId("follow").setAttribute("aria-pressed", String(frame?.viewMode === "follow"));
    },
  );

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let remarkTimer;
  store.watch(["error"], ({ error }) => error && store.set({ remark: null }));
  store.watch(["remark"], ({ remark }) => {
    clearTimeout(remarkTimer);
    if (remark) remarkTimer = setTimeout(() => store.set({ remark: null }), REMARK_MS);
  });
}

/** @param {PageState} state */
function taskOf({ opening, task, isCancelling, frame }) {
  if (isCancelling) return { text: "Cancelling…", share: null };
  if (opening) return { text: `Opening ${opening}…`, share: task?.share };
  if (task) return { text: TASKS[task.name], share: task.share };
  if (!frame?.jump) return null;
  const { from, to } = frame.jump;
  // Going back replays from an earlier generation, so that too is a way forwards.
  const { generation, firstGeneration } = frame.status;
  const start = to < from ? firstGeneration : from;
  const reached = to < from ? (frame.replayedGeneration ?? start) : generation;
  const text = `Going to generation ${formatBriefly(to)}…`;
  return { text, share: shareOfWay(reached, start, to) };
}

/** @param {PageState} state */
function whyOf(state) {
  const { frame, cursor, pointer, prediction, isRunning } = state;
  if (prediction && isRunning) return null;
  if (cursor && isGuessing(state)) return "Arrows move, D puts a dot, Enter checks.";
  const isExplaining = prediction === null || Boolean(prediction.mistakes?.length);
  if (!frame?.explanation || !isExplaining) return prediction && describePrediction(prediction);
  const fate = describeFate(frame.explanation);
  return cursor && !pointer && !prediction ? `${fate}. ${CURSOR_HINT}` : fate;
}

/** @param {PageState} state */
function hintOf(state) {
  if (!state.frame) return "";
  const { placement, status, shades, hidesLiveCells, rule } = state.frame;
  const tool = toolInHand(state);
  const { scale } = placement.viewport;
  const hints = [
    status.rule !== CONWAY && `The rule is ${status.rule}.`,
    rule.family === "b0" && "Cells are shown inverted whenever empty space is alive.",
    scale > 0 && `Each dot is ${formatBriefly(1n << BigInt(scale))} cells wide.`,
    hidesLiveCells && tool !== "place"
      ? OUT_OF_VIEW[shades.some(Boolean) ? "some" : "all"]
      : HINTS[situationOf(state)],
  ];
  return hints.filter(Boolean).join(" ");
}

/** @param {PageState} state */
function situationOf(state) {
  const tool = toolInHand(state);
  if (tool === "select" && state.selection) return "selected";
  if (tool !== "draw") return tool;
  if (state.frame?.tag.lesson) return "lesson";
  return state.frame?.tag.kind === "random" ? "newcomer" : tool;
}
