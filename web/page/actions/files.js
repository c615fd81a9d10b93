import { Cancelled } from "../../../bindings/cancelled.js";
import { LifeError } from "../../../bindings/life-error.js";
import { parseCount } from "../../../bindings/parse-count.js";
import { paletteOf, readTheme } from "../board/palette.js";
import { pngOf } from "../board/png.js";
import { writeClipboard } from "../platform/clipboard.js";
import { download } from "../platform/download.js";
import { contentOf, isRuleFile } from "../platform/read-file.js";
import { NO_CELLS_CHOSEN } from "../state/page-state.js";
import { countOf } from "../text/numbers.js";
import { describeDiagnostic, remarkOnDropped } from "../text/sentences.js";

/** @import { Diagnostic } from "../../../bindings/engine-types.js" */
/** @import { WorkerApi } from "../client/worker-client.js" */
/** @import { PageStore } from "../state/page-state.js" */
/** @import { Tag, Source } from "../../shared/protocol.js" */

/**
 * @typedef {object} Opening
 * @property {Source} source
 * @property {string} title What to call it in messages and among the saved work.
 * @property {string} [fileName]
 * @property {Partial<Tag>} [tag] Where it differs from an upload's.
 */

const MOST_WARNINGS_SHOWN = 4;
const LONGEST_STEM = 100;

/**
 * Opening and saving.
 * @param {WorkerApi} worker
 * @param {PageStore} store
 */
export function fileActions(worker, store) {
  /** @type {{ opening: Opening, rule: string } | null} A pattern that waits for its rule's file. */
  let waiting = null;
  /** @type {Map<string, Source>} The rule files that have been read, by their rules' names. */
  const ruleFiles = new Map();

  /** @param {string} id */
  const formatOf = (id) => store.state.formats.find((format) => format.id === id);

  /**
   * @param {string} heading
   * @param {Diagnostic[]} warnings
   */
  function noticeOf(heading, warnings) {
    const lines = warnings.slice(0, MOST_WARNINGS_SHOWN).map(describeDiagnostic);
    if (warnings.length > lines.length) lines.push(`And ${warnings.length - lines.length} more.`);
    return warnings.length > 0 ? { lines: [heading, ...lines] } : null;
  }

  /**
   * Shows a board that a request opens. Throws if the engine refuses it, and then nothing has changed.
   * @param {string} title
   * @param {() => ReturnType<WorkerApi["open"]>} request
   * @param {boolean} [tellsFormat]
   */
  async function load(title, request, tellsFormat = false) {
    store.set({ opening: title });
    try {
      const { format, warnings, status, tag } = await request();
      store.set({
        ...NO_CELLS_CHOSEN,
        held: null,
        isRunning: false,
        showsNext: tag.showsNext,
        notice: noticeOf(`${title} is open, but take note:`, warnings),
        remark: { text: `Opened ${title}${tellsFormat ? ` (${formatOf(format)?.title})` : ""}.` },
      });
      // Play may have been pressed while the file was being read.
      await worker.stopRunning(status);
      return status;
    } finally {
      store.set({ opening: null, isCancelling: false });
    }
  }

  /** @param {Opening} opening */
  async function open(opening) {
    const { source, title, fileName = "", tag } = opening;
    waiting = null;
    try {
      const request = async () => {
        const content = await contentOf(source);
        if (store.state.isCancelling) throw new Cancelled();
        return worker.open(content, fileName, { title, ...tag });
      };
      await load(title, request, fileName !== "");
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      const text = `Could not open ${title}. ${describeDiagnostic(error)}`;
      if (error.missingRule) {
        waiting = { opening, rule: error.missingRule };
        return store.set({
          error: { text: `${text} Upload, drop or paste it, and the pattern will open.` },
        });
      }
      const isOtherFormat = /\.(rle|cells|life?|mcl?|apg)(\.gz)?$/i.test(fileName);
      store.set({ error: { text, showsFormat: !isOtherFormat } });
    }
  }

  /**
   * Reads rule files. Then it opens their pattern, or with none puts the board under the last rule.
   * @param {Opening[]} files
   * @param {Opening} [pattern]
   */
  async function takeRules(files, pattern) {
    let rule = "";
    for (const { source, title } of files) {
      try {
        const content = await contentOf(source);
        rule = await worker.addRule(content);
        ruleFiles.set(rule, content);
      } catch (error) {
        if (!(error instanceof LifeError)) throw error;
        return store.set({
          error: { text: `Could not read ${title}. ${describeDiagnostic(error)}` },
        });
      }
      if (waiting?.rule === rule) pattern ??= waiting.opening;
    }
    if (pattern) return open(pattern);
    const change = await worker.setRule(rule);
    const text = `The board now runs ${change.name}.`;
    store.set({ remark: remarkOnDropped(change) ?? { text } });
  }

  const boardName = () => store.state.frame?.tag.title.replace(/(\.\w+)?(\.gz)?$/i, "") || "life";

  /** @type {(content: Uint8Array | Blob, stem: string, extension?: string) => string} Gives its name. */
  function downloadAs(content, stem, extension) {
    const fileName = stem.slice(0, LONGEST_STEM) + extension;
    download(content, fileName);
    store.set({ remark: { text: `Saved ${fileName}.` } });
    return fileName;
  }

  /** @param {Awaited<ReturnType<WorkerApi["save"]>>} saved */
  function deliver({ text, warnings, format, generation }) {
    const stem = format === "generation" ? `generation-${generation}` : boardName();
    const fileName = downloadAs(text, stem, formatOf(format)?.extension);
    store.set({ notice: noticeOf(`${fileName} is saved, but take note:`, warnings) });
  }

  /** @param {string} format */
  const save = async (format) => deliver(await worker.save(format));

  return {
    load,
    open,
    save,
    takeRules,

    /** For a new worker, which knows none. */
    resendRules: () => Promise.all([...ruleFiles.values()].map((file) => worker.addRule(file))),

    /** @param {File[]} files A pattern, and any rule files. */
    async openFiles(files) {
      /** @param {File} file */
      const openingOf = (file) => ({ source: file, title: file.name, fileName: file.name });
      const areRules = await Promise.all(files.map(isRuleFile));
      const rules = files.filter((_, index) => areRules[index]);
      const [first, ...others] = files.filter((file) => !rules.includes(file));
      await takeRules(rules.map(openingOf), first && openingOf(first));
      if (others.length === 0) return;
      const more = others.length > 1 ? ` and ${countOf(others.length - 1, "other file")}` : "";
      const line = `One file opens at a time. Left out: ${others[0].name}${more}.`;
      const lines = store.state.error ? [] : (store.state.notice?.lines ?? []);
      store.set({ notice: { lines: [...lines, line] } });
    },

    saveWhole: async () => deliver(await worker.saveWhole()),

    async savePicture() {
      const { frame } = store.state;
      if (frame) downloadAs(await pngOf(frame), `generation-${frame.status.generation}`, ".png");
    },

    /** @param {string} text A number of generations, or nothing for one loop. */
    async saveGif(text) {
      const { frame, speed } = store.state;
      if (!frame) return;
      const steps = text.trim() ? parseCount(text) : undefined;
      const gif = await worker.saveGif(steps, speed, readTheme(), paletteOf(frame.rule));
      downloadAs(gif, boardName(), ".gif");
    },

    saveNext: async () => deliver(await worker.saveNext()),

    async copyNext() {
      const { text, warnings } = await worker.saveNext();
      if (!(await writeClipboard(new TextDecoder().decode(text)))) {
        throw new LifeError("the browser does not allow copying here; download the text instead");
      }
      store.set({
        notice: noticeOf("The text is copied, but its format does not hold everything:", warnings),
        remark: { text: "Copied the next generation." },
      });
    },
  };
}
