import { Cancelled } from "../../../bindings/cancelled.js";
import { LifeError } from "../../../bindings/life-error.js";
import { reasonOf } from "../../shared/protocol.js";

/** @import { FrameRequest, News, Reply } from "../../shared/protocol.js" */
/** @import { Requests } from "../../worker/session.js" */

/**
 * A worker's requests as the page sees them.
 * @template {Record<string, (...args: any[]) => unknown>} Methods
 * @typedef {{ [Name in keyof Methods]: (...args: Parameters<Methods[Name]>)
 *   => Promise<Awaited<ReturnType<Methods[Name]>>> }} Remote
 */

/** @typedef {Remote<Requests>} WorkerApi */

/** @typedef {{ patience: number, resolve: (value: unknown) => void, reject: (error: Error) => void }} Pending */

/** What a request fails with when its worker has died. */
export class WorkerLost extends Error {}

/**
 * A browser may end a worker without a word, so long silence counts as death. Most requests may
 * have a whole huge pattern to go through; these do not.
 * @type {ReadonlySet<string>}
 */
const BRIEF_REQUESTS = new Set(
  /** @satisfies {(keyof Requests)[]} */ ([
    "play",
    "pause",
    "pauseAt",
    "stepBy",
    "goTo",
    "pan",
    "zoom",
    "follow",
    "reveal",
  ]),
);
const PATIENCE_SECONDS = { brief: 8, other: 120 };

/** @type {(method: string, args: unknown[]) => number} */
function patienceFor(method, [request]) {
  const frame = method === "frame" && /** @type {FrameRequest} */ (request);
  const isBrief = frame ? !frame.wantsNext && !frame.wantsTally : BRIEF_REQUESTS.has(method);
  return isBrief ? PATIENCE_SECONDS.brief : PATIENCE_SECONDS.other;
}

const newAddress = () => URL.createObjectURL(new Blob());

/** The page's end of the line to a worker, and to its successors. */
export class WorkerClient {
  #createWorker;
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Pending[]} Oldest first, which is the order of the replies. */
  #pending = [];
  #silentSeconds = 0;
  #ticket = { address: newAddress(), lasting: newAddress() };
  /** @type {((news: News | Reply) => void)[]} */
  #listeners = [];

  /** @param {() => Worker} createWorker */
  constructor(createWorker) {
    this.#createWorker = createWorker;
    // Counting ticks, unlike reading the clock, is not fooled by a computer that slept.
    setInterval(() => this.#checkPulse(), 1000);
  }

  /** Starts a worker with an empty game. */
  start() {
    try {
      this.#worker = this.#createWorker();
    } catch (error) {
      return this.#announce({ type: "crashed", reason: reasonOf(error) });
    }
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#lose(event.message || "the worker could not be loaded");
    };
  }

  /**
   * Ends the worker. The requests that it has not answered fail with `WorkerLost`.
   * @param {string} reason
   */
  stop(reason) {
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = null;
    this.#silentSeconds = 0;
    for (const { reject } of this.#pending.splice(0)) reject(new WorkerLost(reason));
  }

  /** Stops those of the requests so far that take long. They fail with `Cancelled`. */
  withdrawRequests() {
    URL.revokeObjectURL(this.#ticket.address);
    this.#worker?.postMessage({ withdrawn: this.#ticket });
    this.#ticket = { ...this.#ticket, address: newAddress() };
  }

  /** @param {(news: News | Reply) => void} listener Hears of replies too, before their requests do. */
  onNews(listener) {
    this.#listeners.push(listener);
  }

  /**
   * @param {() => void} [afterEach] Called when a request has been answered.
   * @param {number} [game] Which one is meant, if the worker has many.
   * @returns {WorkerApi}
   */
  api(afterEach, game) {
    /** @type {(target: WorkerApi, method: string) => (...args: unknown[]) => Promise<unknown>} */
    const get =
      (_, method) =>
      (...args) =>
        this.#request(method, args, game).finally(afterEach);
    return new Proxy(/** @type {WorkerApi} */ ({}), { get });
  }

  /**
   * @param {string} method
   * @param {unknown[]} args
   * @param {number} [game]
   */
  #request(method, args, game) {
    return new Promise((resolve, reject) => {
      if (!this.#worker) throw new WorkerLost("the engine is not running");
      this.#worker.postMessage({ method, args, game, ticket: this.#ticket });
      this.#pending.push({ patience: patienceFor(method, args), resolve, reject });
    });
  }

  /** @param {News | Reply} message */
  #receive(message) {
    this.#silentSeconds = 0;
    if (message.type === "crashed") return this.#lose(message.reason);
    this.#announce(message);
    if (message.type !== "reply") return;
    const request = this.#pending.shift();
    if (message.isCancelled) request?.reject(new Cancelled());
    else if (message.error) request?.reject(new LifeError(message.error.message, message.error));
    else request?.resolve(message.value);
  }

  #checkPulse() {
    const [oldest] = this.#pending;
    if (oldest && ++this.#silentSeconds >= oldest.patience) this.#lose("it stopped answering");
  }

  /** @param {string} reason */
  #lose(reason) {
    this.stop(reason);
    this.#announce({ type: "crashed", reason });
  }

  /** @param {News | Reply} news */
  #announce(news) {
    for (const listener of this.#listeners) listener(news);
  }
}
