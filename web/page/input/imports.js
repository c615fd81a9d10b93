import { isTextField } from "../platform/dom.js";

/** @import { Mount } from "../actions/index.js" */

/**
 * Files and text that are dropped on the page or pasted into it.
 * @type {Mount}
 */
export function listenForImports(_store, { files, editing }) {
  /** @param {boolean} isOver */
  const showTarget = (isOver) => document.body.classList.toggle("is-drop-target", isOver);

  /** @param {DragEvent} event */
  const isForField = ({ target, dataTransfer }) =>
    isTextField(target) && !dataTransfer?.types.includes("Files");

  /** @param {DataTransfer | null} data */
  function take(data) {
    const dropped = [...(data?.files ?? [])];
    const text = data?.getData("text/plain");
    if (dropped.length > 0) files.openFiles(dropped);
    else if (text) editing.pasteText(text);
  }

  addEventListener("dragover", (event) => {
    if (isForField(event)) return;
    event.preventDefault();
    showTarget(true);
  });
  addEventListener("dragleave", () => showTarget(false));
  addEventListener("drop", (event) => {
    showTarget(false);
    if (isForField(event)) return;
    event.preventDefault();
    take(event.dataTransfer);
  });
  addEventListener("paste", (event) => {
    if (isTextField(event.target)) return;
    event.preventDefault();
    take(event.clipboardData);
  });
}
