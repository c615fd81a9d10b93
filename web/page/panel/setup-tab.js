import { NAMED_RULES } from "../content/rules.js";
import { byId, create, onClicks, setText } from "../platform/dom.js";
import { bindField } from "../views/bound-field.js";

/** @import { Mount } from "../actions/index.js" */

/** @param {string} rule */
const namedRule = (rule) => NAMED_RULES.find((named) => named.rule === rule);

/**
 * The random population and the rule.
 * @type {Mount}
 */
export function mountSetupTab(store, { setup }) {
  const density = byId("density", HTMLInputElement);
  const preset = byId("preset", HTMLSelectElement);

  onClicks({ randomize: setup.newRandomBoard, "clear-all": setup.clear });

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

  store.watch(["frame"], ({ frame }) => {
    const note = frame && namedRule(frame.status.rule)?.note;
    setText(byId("rule-note"), note ? `${note}.` : "");
  });
}
