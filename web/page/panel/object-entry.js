import { createThumbnail, paintThumbnail } from "../board/thumbnail.js";
import { create } from "../platform/dom.js";
import { formatCount } from "../text/numbers.js";
import { capitalized } from "../text/sentences.js";

/** @import { ObjectCount } from "../../../bindings/engine-types.js" */
/** @import { Actions } from "../actions/index.js" */

/**
 * A kind of object as a button in a list: its picture, name, apgcode and count.
 * @param {ObjectCount} kind
 * @param {Actions["view"]} view
 */
export function createObjectEntry({ apgcode, name, count }, view) {
  const picture = createThumbnail();
  const note = create("span", { className: "note" }, name ? apgcode : "");
  const tally = create("span", { className: "tally" }, formatCount(count));
  const title = create("strong", {}, name ? capitalized(name) : apgcode);
  const words = create("span", { className: "words" }, title, note);
  const button = create("button", { className: "entry" }, picture, words, tally);

  async function paint() {
    const thumbnail = await view.pictureOf(apgcode);
    if (thumbnail) paintThumbnail(picture, thumbnail);
  }

  return { item: create("li", {}, button), button, tally, paint };
}
