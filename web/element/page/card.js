// What an element shows: the board, any error, and a bar with the buttons and the counters.

import { BoardView } from "../../page/board/board-view.js";
import { fadeMs } from "../../page/board/fade.js";
import { create, enable, setText, show } from "../../page/platform/dom.js";
import { showCounts } from "../../page/views/counters.js";
import { showMotion } from "../../page/views/transport.js";
import { inset } from "../../shared/geometry/camera.js";

/** @import { PageStore } from "../../page/state/page-state.js" */
/** @import { Game } from "./game.js" */

const NAME = "Game of Life";

/** @type {(className: string, ...children: Node[]) => HTMLElement} */
const box = (className, ...children) => create("div", { className }, ...children);

/**
 * @param {ShadowRoot} root
 * @param {PageStore} store
 * @param {Game} game
 */
export function mountCard(root, store, game) {
  const room = createRoom(store);
  const alert = create("p", { className: "alert" });
  const bar = box("bar", createButtons(store, game), createCounters(root, store));
  const card = root.appendChild(box("card", room, alert, bar));
  card.setAttribute("role", "group");
  alert.setAttribute("role", "alert");

  store.watch(["frame"], ({ frame }) =>
    card.setAttribute("aria-label", frame?.description.name || NAME),
  );
  store.watch(["error", "breakdown"], ({ error, breakdown }) => {
    const text = breakdown ? `This pattern cannot be shown. ${breakdown}` : (error?.text ?? "");
    setText(alert, text);
    show(alert, text !== "");
    for (const part of [room, bar]) show(part, breakdown === null);
  });
}

/** @param {PageStore} store */
function createRoom(store) {
  const cells = create("div", { className: "cells" });
  cells.dataset.testid = "board";
  const room = box("room", box("frame", box("window", box("sheet", cells))));
  room.setAttribute("role", "img");
  room.setAttribute("aria-label", "Board");

  const board = new BoardView(cells);
  store.watch(["frame", "isReady", "isDark"], (state) => {
    if (state.isReady && state.frame) board.show(state.frame, fadeMs(state));
    else board.clear();
  });
  new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = room;
    // A hidden board keeps the view that it had.
    if (width > 0) store.set({ area: inset({ width, height }, 0) });
  }).observe(room);
  return room;
}

/**
 * @param {PageStore} store
 * @param {Game} game
 */
function createButtons(store, game) {
  const play = create("button", { className: "primary", onclick: game.togglePlay });
  const step = create("button", { onclick: game.step }, "Step");
  const reset = create("button", { onclick: game.reset }, "Reset");
  store.watch(["frame", "isRunning"], (state) => {
    showMotion(state, play, step);
    enable(play, state.frame !== null);
  });

  const buttons = box("buttons", play, step, reset);
  // After a click, Space and Enter should still scroll the article or turn the slide.
  buttons.addEventListener("mousedown", (event) => event.preventDefault());
  return buttons;
}

/**
 * @param {ShadowRoot} root
 * @param {PageStore} store
 */
function createCounters(root, store) {
  /** @type {(id: string, name: string) => HTMLElement} */
  function counter(id, name) {
    const digits = create("dd", { id });
    digits.dataset.testid = id;
    const label = [create("span", { id: `${id}-name` }, name), create("b", { id: `${id}-size` })];
    return box("counter", create("dt", {}, label[0], " ", label[1]), digits);
  }

  const find = (/** @type {string} */ id) => /** @type {HTMLElement} */ (root.getElementById(id));
  store.watch(["frame"], ({ frame }) => frame && showCounts(frame, find));
  const counters = [counter("iteration", "Iteration"), counter("live-count", "Live cells")];
  return create("dl", { className: "counters" }, ...counters);
}
