import { cssColour, paletteOf } from "../board/palette.js";
import { byId, create, show } from "../platform/dom.js";
import { nameOfState } from "../text/sentences.js";

/** @import { Mount } from "../actions/index.js" */

/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * The states of a rule that has over two, by colour and name. Choosing one draws with it.
 * @type {Mount}
 */
export function mountLegend(store) {
  const legend = byId("legend");
  /** @type {HTMLButtonElement[]} */
  let buttons = [];
  let listed = "";

  /** @param {number} drawnState */
  const choose = (drawnState) => store.set({ drawnState, tool: "draw", selection: null });

  function showChoice() {
    buttons.forEach((button, state) => {
      const isChosen = state === store.state.drawnState;
      button.setAttribute("aria-pressed", String(isChosen));
      // One stop for the Tab key, however many states there are.
      button.tabIndex = isChosen ? 0 : -1;
    });
  }

  store.watch(["frame", "isDark"], ({ frame, isDark, drawnState }) => {
    if (!frame) return;
    const { rule } = frame;
    const key = JSON.stringify([rule, isDark]);
    if (key === listed) return;
    listed = key;
    buttons = (paletteOf(rule) ?? []).map((colour, state) => {
      const swatch = create("span", { className: "swatch" });
      swatch.style.background = cssColour(colour);
      return create("button", { onclick: () => choose(state) }, swatch, nameOfState(rule, state));
    });
    legend.replaceChildren(...buttons);
    show(legend, buttons.length > 0);
    if (drawnState >= buttons.length) store.set({ drawnState: 1 });
    showChoice();
  });
  store.watch(["drawnState"], showChoice);

  legend.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    choose((store.state.drawnState + step + buttons.length) % buttons.length);
    buttons[store.state.drawnState].focus();
  });
}
