import { byId, onClicks, setText } from "../platform/dom.js";
import { mountRuleFields } from "./rule-fields.js";

/** @import { Mount } from "../actions/index.js" */

/**
 * The random population and the rule.
 * @type {Mount}
 */
export function mountSetupTab(store, actions) {
  const { setup } = actions;
  const density = byId("density", HTMLInputElement);

  onClicks({ randomize: setup.newRandomBoard, "clear-all": setup.clear });

  const showDensity = () => setText(byId("density-text"), `${density.value}% alive`);
  density.valueAsNumber = 100 * store.state.density;
  density.addEventListener("input", showDensity);
  density.addEventListener("change", () => setup.setDensity(density.valueAsNumber / 100));
  showDensity();

  mountRuleFields(store, actions);
}
