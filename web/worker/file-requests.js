// Requests that read and write whole games.

import { decodeText } from "../../bindings/decode-text.js";
import { LifeError } from "../../bindings/life-error.js";
import { nextFormat } from "./frames.js";
import { newDrawing } from "./provenance.js";
import { unlessRefused } from "./refusals.js";

/** @import { Tag, Source } from "../shared/protocol.js" */
/** @import { Parts } from "./session.js" */

const LARGEST_RLE_POPULATION = 10_000_000n;

/**
 * @param {unknown} error
 * @returns {never}
 */
function refuseUnreadable(error) {
  if (!(error instanceof DOMException)) throw error;
  throw new LifeError("the browser could not read it; it may be a folder, or have been moved");
}

/** @param {Parts} parts */
export function fileRequests({ engine, runner, camera, provenance, backups, tell }) {
  /** @param {string} format */
  const save = (format) => ({
    ...engine.save(format),
    format,
    generation: engine.status().generation,
  });

  return {
    formats: engine.formats,

    /**
     * Opens a file, paused and in full view.
     * @param {Source} source
     * @param {string} fileName Empty for text that has none.
     * @param {Partial<Tag>} tag By default the user's work, and a generation file shows its next.
     */
    async open(source, fileName, tag) {
      const text = await decodeText(source).catch(refuseUnreadable);
      const opened = provenance.record(() =>
        engine.open(text, fileName, (share) => tell({ type: "progress", share })),
      );
      provenance.tag = {
        ...newDrawing("work"),
        showsNext: opened.format === "generation",
        ...tag,
      };
      runner.pause();
      camera.fit();
      backups.expect(text.length);
      return { ...opened, backup: backups.write("wanted") };
    },

    save,

    /** Saves in a format that holds everything, and in the one best known if that can. */
    saveWhole() {
      const suitsRle = engine.status().population <= LARGEST_RLE_POPULATION;
      return (suitsRle && unlessRefused(() => save("rle"))) || save("mc");
    },

    saveNext() {
      const status = engine.status();
      const format = nextFormat(status);
      return { ...engine.saveNext(format), format, generation: status.generation + 1n };
    },

    backup: backups.write.bind(backups),

    /** @type {(text: string, side: number) => ReturnType<typeof engine.thumbnail>} */
    thumbnail: (text, side) => engine.thumbnail(new TextEncoder().encode(text), side),
  };
}
