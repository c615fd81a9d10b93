import { fileOf } from "../content/patterns.js";
import { RELATIVES } from "../content/relatives.js";
import { FAMILY_NOTES, NAMED_RULES } from "../content/rules.js";
import { byId, create, onClicks, setText, show } from "../platform/dom.js";
import { bindField } from "../views/bound-field.js";

/** @import { Mount } from "../actions/index.js" */

const HISTORY = "History";
const PRESETS = [
  ...NAMED_RULES.map((named) => ({ ...named, kind: "Life-like", cells: "" })),
  ...RELATIVES.filter(({ rule }) => !rule.includes(":")),
];

/** @param {string | undefined} rule */
const presetFor = (rule) => PRESETS.find((preset) => preset.rule === rule);

/**
 * The rule: by name, typed, or with a trail.
 * @type {Mount}
 */
export function mountRuleFields(store, { setup, files }) {
  const preset = byId("preset", HTMLSelectElement);
  const trail = byId("trail", HTMLInputElement);

  for (const label of new Set(PRESETS.map(({ kind }) => kind))) {
    const options = PRESETS.filter(({ kind }) => kind === label).map(({ name, rule }) =>
      create("option", { value: rule }, name),
    );
    preset.append(create("optgroup", { label }, ...options));
  }
  preset.append(create("option", { value: "", disabled: true }, "No name"));
  bindField(store, preset, ({ rule }) => presetFor(rule)?.rule ?? "", setup.setRule);
  bindField(store, byId("rule", HTMLInputElement), ({ rule }) => rule, setup.setRule);

  const ruleName = () => store.state.frame?.status.rule ?? "";
  let isTrailChanging = false;
  trail.addEventListener("change", async () => {
    isTrailChanging = true;
    await setup.setRule(ruleName().replace(HISTORY, "") + (trail.checked ? HISTORY : ""));
    isTrailChanging = false;
  });
  onClicks({
    "rule-example"() {
      const example = presetFor(ruleName());
      if (example)
        files.open({ source: fileOf(example), title: example.name, tag: { kind: "given" } });
    },
  });

  store.watch(["frame"], ({ frame }) => {
    if (!frame) return;
    const { name, family } = frame.rule;
    const { note, cells } = presetFor(name) ?? {};
    setText(byId("rule-note"), note ?? "");
    show(byId("rule-example"), Boolean(cells));
    const isOwnNotation = family === "life-like" && !name.startsWith("B");
    setText(byId("family-note"), isOwnNotation ? "" : FAMILY_NOTES[family]);
    if (!isTrailChanging) trail.checked = family === "history";
    trail.disabled = family !== "history" && family !== "life-like";
    setText(byId("trail-note"), trail.disabled ? "Only a Life-like rule can leave a trail." : "");
  });
}
