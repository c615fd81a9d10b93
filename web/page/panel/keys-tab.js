import { shortcutsFor } from "../input/shortcuts.js";
import { byId, create } from "../platform/dom.js";

/** @import { Mount } from "../actions/index.js" */

/**
 * The list of keys.
 * @type {Mount}
 */
export function mountKeysTab(store, actions) {
  for (const [heading, shortcuts] of Object.entries(shortcutsFor(store, actions))) {
    const rows = shortcuts.flatMap(({ keys, does }) => [
      create("dt", {}, ...Object.keys(keys).map((name) => create("kbd", {}, name))),
      create("dd", {}, does),
    ]);
    byId("keys-note").before(
      create("h2", {}, heading),
      create("dl", { className: "keys" }, ...rows),
    );
  }
}
