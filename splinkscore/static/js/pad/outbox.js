/** Sends what the pad has saved, in order, until the server has answered for each item. */

import { apply } from "../live.js";
import { _ } from "../text.js";

const RETRY = 3000;
const TIMEOUT = 8000;

export class Outbox {
  #busy = false;
  #timer = 0;

  /** Why the oldest item is still here, if it has been tried. */
  trouble = "";

  /**
   * @param {import("./store.js").Store} store
   * @param {string} url
   * @param {() => void} onRefusal
   */
  constructor(store, url, onRefusal) {
    Object.assign(this, { store, url, onRefusal });
    addEventListener("online", () => this.flush());
    document.addEventListener("live:state", ({ detail: up }) => up && this.flush());
  }

  async flush() {
    if (this.#busy) return;
    this.#busy = true;
    clearTimeout(this.#timer);
    try {
      while (this.store.kept.outbox.length) await this.#send(this.store.kept.outbox[0]);
    } catch (error) {
      this.trouble = error instanceof Later ? error.message : _("No connection.");
      this.store.dispatchEvent(new Event("change"));
      this.#timer = setTimeout(() => this.flush(), RETRY);
    } finally {
      this.#busy = false;
    }
  }

  /** @param {import("./store.js").Item} item */
  async #send(item) {
    const token = document.cookie.match(/(?:^|; )splinkscore_csrf=(\w+)/)?.[1] ?? "";
    const response = await fetch(this.url, {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-CSRFToken": token },
      body: JSON.stringify(item),
      signal: AbortSignal.timeout(TIMEOUT),
    });
    // Only our own JSON counts as an answer: a Wi-Fi sign-in page says 200 too.
    const answer = await response.json().catch(() => ({}));
    const saved = response.ok && answer.parts;
    const refused = [403, 404, 409, 422].includes(response.status) && answer.code;
    if (!saved && !refused) throw new Later(answer.detail ?? _("The server did not take it."));

    this.trouble = "";
    if (answer.parts) apply(answer);
    this.store.update((kept) => {
      if (kept.outbox[0]?.submission !== item.submission) return;
      if (saved) kept.outbox.shift();
      else {
        // What follows was entered on top of this item, so it waits for the same decision.
        const { code, detail, questions } = answer;
        kept.parked.push({ items: kept.outbox.splice(0), refusal: { code, detail, questions } });
      }
    });
    if (refused) this.onRefusal();
  }
}

class Later extends Error {}
