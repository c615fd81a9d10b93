// How the worker learns that the page has withdrawn the request which it is in the middle of.
//
// A busy worker reads no messages, and shared memory needs headers that static hosts do not send.
// But a blob's address dies in all threads at once when the page revokes it, and a worker may try an
// address synchronously. Chromium lets it try none when the page is opened from disk, so the page
// sends a message as well, which is read when the work is over.

/** @import { Ticket } from "../shared/protocol.js" */

/** Long enough for the messages that came during the work to be read. */
const CATCH_UP_MS = 10;

export class Tickets {
  /** @type {Ticket | null} That of the request under way. */
  current = null;
  /** @type {Set<string>} */
  #withdrawn = new Set();

  /** @param {Ticket} ticket */
  noteWithdrawn({ address }) {
    this.#withdrawn.add(address);
  }

  /** In the middle of work. */
  isRevoked() {
    if (!this.current) return false;
    const { address, lasting } = this.current;
    return this.#withdrawn.has(address) || (!answers(address) && answers(lasting));
  }

  /** After it. */
  async isWithdrawn() {
    await new Promise((resolve) => setTimeout(resolve, CATCH_UP_MS));
    return this.current !== null && this.#withdrawn.has(this.current.address);
  }
}

/** @param {string} address */
function answers(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  try {
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}
