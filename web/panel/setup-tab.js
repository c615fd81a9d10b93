import { NAMED_RULES } from "../content/rules.js";
import { byId, create, onClicks, setText, show } from "../platform/dom.js";
import { bindField } from "../views/bound-field.js";

/** @import { Mount } from "../actions/index.js" */

/** @param {string} rule */
const namedRule = (rule) => NAMED_RULES.find((named) => named.rule === rule);

/**
 * What the pattern's file says of it, the random population, and the rule.
 * @type {Mount}
 */
export function mountSetupTab(store, { setup, editing }) {
  const density = byId("density", HTMLInputElement);
  const preset = byId("preset", HTMLSelectElement);

  onClicks({ deal: setup.dealAgain, "clear-all": editing.clearAll });

  const showDensity = () => setText(byId("density-text"), `${density.value}% alive`);
  density.valueAsNumber = 100 * store.state.density;
  density.addEventListener("input", showDensity);
  density.addEventListener("change", () => setup.setDensity(density.valueAsNumber / 100));
  showDensity();

  preset.append(
    ...NAMED_RULES.map(({ name, rule }) => create("option", { value: rule }, name)),
    create("option", { value: "", disabled: true }, "No name"),
  );
  bindField(store, preset, ({ rule }) => namedRule(rule)?.rule ?? "", setup.setRule);
  bindField(store, byId("rule", HTMLInputElement), ({ rule }) => rule, setup.setRule);

  store.watch(["frame", "panel"], ({ frame, panel }) => {
    if (!frame || panel !== "setup") return;
    const note = namedRule(frame.status.rule)?.note;
    setText(byId("rule-note"), note ? `${note}.` : "");

    const { name, author, comments } = frame.description;
    show(byId("about"), Boolean(name || author || comments.length));
    show(byId("about-comments"), comments.length > 0);
    setText(byId("about-name"), name || "About this pattern");
    setText(byId("about-author"), author);
    setText(byId("about-comments"), comments.join("\n"));
  });
}
