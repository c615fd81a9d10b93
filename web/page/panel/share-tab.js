import { renderSVG } from "uqr";
import { SPEEDS } from "../content/speeds.js";
import { byId, create, enable, onClicks, setText, show } from "../platform/dom.js";
import { addressWith, isLocal, LOCAL_ONLY, LONGEST_CAPTION } from "../state/link-options.js";
import { isMoving } from "../state/page-state.js";
import { formatBriefly, formatCount } from "../text/numbers.js";

/** @import { Mount } from "../actions/index.js" */
/** @import { LinkOptions } from "../state/link-options.js" */

/** What 97 modules a side hold. A finer code is too small to scan across a room. */
const LONGEST_QR_ADDRESS = 858;
const QUIET_ZONE = 4;
const LONGEST_SNIPPET_TEXT = 100_000;
const SWITCHES = /** @type {const} */ (["play", "learn", "predict", "present"]);

/**
 * A link with options, its QR code, and the snippet for another page.
 * @type {Mount}
 */
export function mountShareTab(store, { sharing }) {
  const speed = byId("link-speed", HTMLSelectElement);
  const caption = byId("link-caption-field", HTMLInputElement);
  const snippet = byId("snippet", HTMLTextAreaElement);
  const largeCode = byId("large-code", HTMLDialogElement);

  /** @param {LinkOptions} changes */
  const choose = (changes) =>
    store.set({ linkOptions: { ...store.state.linkOptions, ...changes } });

  for (const name of SWITCHES) {
    const box = byId(`link-${name}`, HTMLInputElement);
    // Nobody can predict a board that is playing.
    const rival = { play: "predict", predict: "play", learn: "", present: "" }[name];
    box.onchange = () => choose({ [name]: box.checked, ...(rival && { [rival]: false }) });
    store.watch(["linkOptions"], ({ linkOptions }) => (box.checked = Boolean(linkOptions[name])));
  }
  for (const one of SPEEDS.filter(Number.isFinite)) {
    speed.append(create("option", { value: `${one}` }, `${formatCount(one)} a second`));
  }
  speed.onchange = () => choose({ speed: Number(speed.value) });
  caption.maxLength = LONGEST_CAPTION;
  caption.oninput = () => choose({ caption: caption.value.trim() });

  onClicks({
    "copy-link": sharing.share,
    "show-code": () => largeCode.showModal(),
    "close-code": () => largeCode.close(),
    "copy-snippet": () => sharing.copySnippet(snippet.value),
  });

  // A running game's link stands still, so that its code can be scanned.
  let askedFor = "";
  store.watch(["frame", "panel", "isRunning"], (state) => {
    const { frame, panel } = state;
    if (panel !== "share" || !frame) return void (askedFor = "");
    const { revision, generation } = frame.status;
    const moment = `${revision} ${isMoving(state) ? "" : generation}`;
    if (moment !== askedFor) sharing.updateLink();
    askedFor = moment;
  });

  store.watch(["link", "linkOptions", "panel"], ({ link, linkOptions, panel }) => {
    if (!link || panel !== "share") return;
    const address = link.code ? `${addressWith(linkOptions)}#${link.code}` : "";
    const hasCode = address !== "" && address.length <= LONGEST_QR_ADDRESS;
    const svg = hasCode ? renderSVG(address, { ecc: "L", border: QUIET_ZONE }) : "";
    for (const image of ["code", "large-code-image"].map((id) => byId(id))) {
      image.style.backgroundImage = `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
      show(image, hasCode);
    }
    enable(byId("show-code", HTMLButtonElement), hasCode);
    setText(byId("link-note"), noteOn(address, hasCode, link.generation));

    const { text } = link;
    const fits = text !== null && text.length <= LONGEST_SNIPPET_TEXT;
    snippet.value = fits ? snippetOf(new TextDecoder().decode(text), linkOptions) : "";
    enable(byId("copy-snippet", HTMLButtonElement), fits);
  });
}

/** @type {(address: string, hasCode: boolean, generation: bigint) => string} */
function noteOn(address, hasCode, generation) {
  if (!address) return "This board is too large for a link. Save it as a file.";
  return [
    `The link opens generation ${formatBriefly(generation)}.`,
    hasCode ? "" : "This board is too large for a QR code: fewer cells make a shorter link.",
    isLocal() ? LOCAL_ONLY : "",
  ].join(" ");
}

/** @type {(pattern: string, options: LinkOptions) => string} */
function snippetOf(pattern, { play, speed }) {
  const attributes = (play ? " autoplay" : "") + (speed ? ` speed="${speed}"` : "");
  const text = pattern.replaceAll("&", "&amp;").replaceAll("<", "&lt;").trim();
  return `<script src="life-board.js"></script>\n<life-board${attributes}><pre>\n${text}\n</pre></life-board>`;
}
