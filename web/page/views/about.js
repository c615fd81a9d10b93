import { byId, setText, show } from "../platform/dom.js";

/** @import { Mount } from "../actions/index.js" */

/**
 * What the pattern's file says of it: one line above the board, which opens to all its comments.
 * @type {Mount}
 */
export function mountAbout(store) {
  store.watch(["frame"], ({ frame }) => {
    if (!frame) return;
    const { name, author, comments } = frame.description;
    show(byId("about"), Boolean(name || author || comments.length));
    setText(byId("about-name"), name);
    setText(byId("about-author"), author && `by ${author}`);
    setText(byId("about-lead"), comments[0] ?? "");
    setText(byId("about-comments"), comments.join("\n") || "The file has no comments.");
  });
}
