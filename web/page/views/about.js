import { byId, onClicks, setText, show } from "../platform/dom.js";

/** @import { Mount } from "../actions/index.js" */

/**
 * What the pattern's file says of it: its name in the masthead, which leads to the rest in the panel.
 * @type {Mount}
 */
export function mountAbout(store) {
  onClicks({ "about-link": () => store.set({ panel: "files" }) });
  store.watch(["frame"], ({ frame }) => {
    if (!frame) return;
    const { name, author, comments } = frame.description;
    const hasDescription = Boolean(name || author || comments.length);
    const heading = (name || frame.tag.title) + (author && `, by ${author}`);
    // A table need not count neighbours.
    show(byId("tagline"), !hasDescription && frame.rule.family !== "table");
    show(byId("about-link"), hasDescription);
    show(byId("about"), hasDescription);
    setText(byId("about-link-text"), heading);
    setText(byId("about-name"), heading);
    setText(byId("about-comments"), comments.join("\n") || "The file has no comments.");
  });
}
