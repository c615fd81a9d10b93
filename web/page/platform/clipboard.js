/**
 * Says whether the browser allowed it.
 * @param {string} text
 */
export async function writeClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return writeByCopyEvent(text);
  }
}

/** Null if the browser does not allow it. */
export async function readClipboard() {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return null;
  }
}

/**
 * A page served over plain HTTP, as in a classroom, has only this older way.
 * @param {string} text
 */
function writeByCopyEvent(text) {
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("copy", supply, true);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", supply, true);
  return isCopied;
}
