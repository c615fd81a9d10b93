// Requests that read and write whole games.

import { decodeText } from "../../bindings/decode-text.js";
import { LifeError } from "../../bindings/life-error.js";
import { nextFormat } from "./frames.js";

/** @import { Parts } from "./session.js" */

/** @typedef {string | Uint8Array | Blob} Source A file's content, gzipped or not. */

/**
 * @param {unknown} error
 * @returns {never}
 */
function refuseUnreadable(error) {
  if (!(error instanceof DOMException)) throw error;
  throw new LifeError("the browser could not read it; it may be a folder, or have been moved");
}

/** @param {Parts} parts */
export function fileRequests({ engine, runner, viewfinder, snapshots, tell }) {
  return {
    formats: engine.formats,

    /**
     * Opens a file, paused and in full view.
     * @param {Source} source
     * @param {string} fileName Empty for text that has none.
     */
    async open(source, fileName) {
      const text = await decodeText(source).catch(refuseUnreadable);
      const opened = engine.open(text, fileName, (share) => tell({ type: "progress", share }));
      runner.pause();
      viewfinder.fit();
      snapshots.expect(text.length);
      return { ...opened, snapshot: snapshots.write("wanted") };
    },

    /** @param {string} format */
    save: (format) => ({ ...engine.save(format), format, generation: engine.status().generation }),

    saveNext() {
      const status = engine.status();
      const format = nextFormat(status);
      return { ...engine.saveNext(format), format, generation: status.generation + 1n };
    },

    snapshot: snapshots.write.bind(snapshots),

    /** @type {(text: string, side: number) => ReturnType<typeof engine.thumbnail>} */
    thumbnail: (text, side) => engine.thumbnail(new TextEncoder().encode(text), side),
  };
}
