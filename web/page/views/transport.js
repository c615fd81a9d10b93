import { placeOfSpeed, SPEEDS } from "../content/speeds.js";
import { byId, enable, onClicks, setText } from "../platform/dom.js";
import { isMoving } from "../state/page-state.js";
import { formatBriefly, formatCount } from "../text/numbers.js";

/** @import { Frame } from "../../shared/protocol.js" */
/** @import { Mount } from "../actions/index.js" */
/** @import { PageState } from "../state/page-state.js" */

/**
 * The controls that move the game through time.
 * @type {Mount}
 */
export function mountTransport(store, { playback, setup }) {
  const [back, play, step] = ["back", "play", "step"].map((id) => byId(id, HTMLButtonElement));
  const speed = byId("speed", HTMLInputElement);
  const destination = byId("go", HTMLInputElement);

  onClicks({
    back: playback.back,
    play: playback.togglePlay,
    step: playback.step,
    reset: setup.reset,
  });
  store.watch(["frame", "isRunning"], (state) => {
    const status = state.frame?.status;
    showMotion(state, play, step);
    enable(back, !!status && !isMoving(state) && status.generation > status.firstGeneration);
  });

  store.watch(["frame"], ({ frame }) => frame && describeReset(frame));

  speed.max = String(SPEEDS.length - 1);
  speed.addEventListener("input", () => playback.setSpeed(SPEEDS[speed.valueAsNumber]));
  store.watch(["speed"], (state) => {
    const text = state.speed === Infinity ? "fastest" : `${formatCount(state.speed)} a second`;
    speed.valueAsNumber = placeOfSpeed(state.speed);
    speed.setAttribute("aria-valuetext", text);
    setText(byId("speed-text"), text);
  });

  byId("go-form").addEventListener("submit", (event) => {
    event.preventDefault();
    playback.goToWritten(destination.value);
  });
}

/**
 * Play turns into Pause, and Step waits for a game that stands still.
 * @param {PageState} state
 * @param {HTMLButtonElement} play
 * @param {HTMLButtonElement} step
 */
export function showMotion(state, play, step) {
  setText(play, isMoving(state) ? "Pause" : "Play");
  enable(step, state.frame !== null && !isMoving(state));
}

/**
 * The button says, under its name, what it will do.
 * @param {Frame} frame
 */
function describeReset({ tag, status }) {
  const generation = formatBriefly(status.resetGeneration);
  const [note, title] =
    tag.kind === "random"
      ? ["new board", "Start again on a new random board"]
      : [
          `back to ${generation}`,
          `Go back to the cells as they were opened or last edited, at generation ${generation}`,
        ];
  const button = byId("reset");
  if (button.title === title) return;
  button.title = title;
  button.dataset.note = note;
}
