// Requests about the objects that the pattern settles into.

import { most } from "../shared/geometry/boxes.js";
import { THUMBNAIL_SIDE } from "../shared/protocol.js";
import { unlessRefused } from "./refusals.js";

/** @import { Parts } from "./session.js" */

/** @param {Parts} parts */
export function censusRequests({ engine, runner, camera, censusKeeper }) {
  return {
    /**
     * Some of the census's kinds, of which a frame has only a summary.
     * @param {number} first
     * @param {number} count
     */
    listObjects: (first, count) => censusKeeper.census?.objects?.slice(first, first + count) ?? [],

    /** @param {string} apgcode */
    pictureOf: (apgcode) =>
      unlessRefused(() => engine.thumbnail(new TextEncoder().encode(apgcode), THUMBNAIL_SIDE)),

    /**
     * Pauses with one object in the middle of the view, after a jump if it is not there yet.
     * @param {string} apgcode
     * @param {number} turn Counts round the objects of the kind.
     */
    visitObject(apgcode, turn) {
      const { generation } = engine.status();
      runner.goTo(most(generation, censusKeeper.census?.lifespan ?? generation), () => {
        const places = censusKeeper.placesOf(apgcode, engine.status());
        if (places.length > 0) camera.show(places[turn % places.length]);
      });
    },
  };
}
