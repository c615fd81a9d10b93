import { byId, create, onClicks, show } from "../platform/dom.js";
import { mountEditTab } from "./edit-tab.js";
import { mountFilesTab } from "./files-tab.js";
import { mountHistoryTab } from "./history-tab.js";
import { mountKeysTab } from "./keys-tab.js";
import { mountLearnTab } from "./learn-tab.js";
import { mountLibraryTab } from "./library-tab.js";
import { mountObjectsTab } from "./objects-tab.js";
import { mountSetupTab } from "./setup-tab.js";
import { mountShareTab } from "./share-tab.js";

/** @import { Mount } from "../actions/index.js" */

/** Each has a section in `index.html`, whose id is its name and "-tab". */
const TABS = [
  { name: "setup", title: "Setup", mount: mountSetupTab },
  { name: "edit", title: "Edit", mount: mountEditTab },
  { name: "library", title: "Library", mount: mountLibraryTab },
  { name: "history", title: "History", mount: mountHistoryTab },
  { name: "learn", title: "Learn", mount: mountLearnTab },
  { name: "objects", title: "Objects", mount: mountObjectsTab },
  { name: "files", title: "Files", mount: mountFilesTab },
  { name: "share", title: "Share", mount: mountShareTab },
  { name: "keys", title: "Keys", mount: mountKeysTab },
];

/**
 * The side panel, with the button that opens it and its row of tabs.
 * @type {Mount}
 */
export function mountPanel(store, actions) {
  const [panel, more] = [byId("panel"), byId("more")];
  let lastOpen = TABS[0].name;

  /** @param {string} name */
  function open(name) {
    store.set({ panel: name });
    byId(`${name}-tab-button`).focus();
  }

  onClicks({ more: () => (store.state.panel ? store.set({ panel: null }) : open(lastOpen)) });
  store.watch(["panel"], (state) => {
    if (state.panel) lastOpen = state.panel;
    else if (panel.contains(document.activeElement)) more.focus();
    show(panel, state.panel !== null);
    more.setAttribute("aria-expanded", String(state.panel !== null));
    document.body.classList.toggle("has-panel", state.panel !== null);
  });

  TABS.forEach(({ name, title, mount }, index) => {
    const section = byId(`${name}-tab`);
    const button = create(
      "button",
      { id: `${section.id}-button`, onclick: () => open(name) },
      title,
    );
    button.setAttribute("role", "tab");
    button.setAttribute("aria-controls", section.id);
    section.setAttribute("role", "tabpanel");
    section.setAttribute("aria-labelledby", button.id);
    section.tabIndex = 0;
    byId("tabs").append(button);

    button.addEventListener("keydown", (event) => {
      const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      if (target === undefined) return;
      event.preventDefault();
      open(TABS[(target + TABS.length) % TABS.length].name);
    });
    store.watch(["panel"], (state) => {
      const isOpen = state.panel === name;
      show(section, isOpen);
      button.setAttribute("aria-selected", String(isOpen));
      button.tabIndex = isOpen ? 0 : -1;
    });
    mount(store, actions);
  });
}
