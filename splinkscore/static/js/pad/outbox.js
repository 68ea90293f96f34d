/** Sends what the pad has saved, in order, until the server has answered for each item. */

import { apply } from "../live.js";
import { request } from "./server.js";
import { same } from "./store.js";

const RETRY = 3000;

export class Outbox {
  #busy = false;
  #checking = false;
  #timer = 0;

  /** Why the oldest item is still here, if it has been tried. */
  trouble = "";

  /** The server's last answer, if it was that the match no longer exists. */
  gone = null;

  /**
   * @param {import("./store.js").Store} store
   * @param {{url: string, state_url: string}} addresses
   */
  constructor(store, addresses) {
    Object.assign(this, { store, addresses });
    // Another tab may add an item and close before it is sent.
    for (const chance of ["online", "storage", "pageshow"]) {
      addEventListener(chance, () => this.flush());
    }
    document.addEventListener("live:state", ({ detail: up }) => {
      if (up) this.flush();
      if (!up || this.gone) this.check();
    });
    document.addEventListener("live:gone", (event) => {
      event.preventDefault();
      this.check();
    });
  }

  async flush() {
    if (this.#busy) return;
    this.#busy = true;
    clearTimeout(this.#timer);
    while (this.store.kept.outbox.length) {
      if (await this.#send(this.store.kept.outbox[0])) continue;
      this.#timer = setTimeout(() => this.flush(), RETRY);
      break;
    }
    this.#busy = false;
  }

  /** Catch up without the socket. This also renews the cookie that posting needs. */
  async check() {
    if (this.#checking) return;
    this.#checking = true;
    const answer = await request(this.addresses.state_url).catch(() => null);
    this.#checking = false;
    if (!answer) return;
    this.#learn(answer);
    this.store.changed();
  }

  #learn(answer) {
    this.gone = answer.onward ? answer : null;
    if (answer.parts) apply(answer);
  }

  /**
   * @param {import("./store.js").Item} item
   * @returns {Promise<boolean>} whether the server answered
   */
  async #send(item) {
    let answer;
    try {
      answer = await request(this.addresses.url, { ...item, names: undefined });
    } catch (error) {
      this.trouble = error.message;
      this.store.changed();
      this.check();
      return false;
    }
    this.trouble = "";
    this.#learn(answer);
    const { code, detail, questions, version } = answer;
    this.store.update((kept) => {
      // Another tab may have had its own answer first.
      if (!same(kept.outbox[0], item)) return;
      if (!code) kept.outbox.shift();
      else {
        // What follows was entered on top of this item, so it waits for the same decision.
        const refusal = { code, detail, questions, version };
        kept.parked.push({ items: kept.outbox.splice(0), refusal });
      }
    });
    return true;
  }
}
