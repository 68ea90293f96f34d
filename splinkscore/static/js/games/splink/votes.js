// @ts-check
/** Asking the table to shift the decks or to end the round. */

import { part } from "../../dom.js";
import { say } from "../../room/effects.js";
import { _ } from "../../text.js";

export class Votes {
  /**
   * The player's choice, until the server has it. A FREEZE can begin under their finger, and no
   * vote counts during one, so the choice waits. `key` is set while it is on its way.
   * @type {{choice: string, key?: string | null} | null}
   */
  #wish = null;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
    for (const button of document.querySelectorAll("[data-vote]")) {
      button.addEventListener("click", () => {
        button.closest("dialog")?.close();
        const choice = String(button.getAttribute("data-vote"));
        this.#wish = { choice: choice === "agree" ? this.#motion : choice };
        if (table.view?.freeze) say(_("Your vote will count when the FREEZE is over."));
        this.send();
      });
    }
  }

  forget() {
    this.#wish = null;
  }

  /** Sends the waiting choice, if it can count now. */
  send() {
    const { active, host, me, view } = this.table;
    if (this.#wish && !this.#wish.key && active && !view.freeze)
      this.#wish.key = host.move(me, { type: "vote", for: this.#wish.choice });
  }

  /** @returns {boolean} whether the refused move was a vote that will be sent again */
  retry(/** @type {string} */ key, /** @type {string} */ code) {
    if (this.#wish?.key !== key || code !== "frozen") return false;
    this.#wish.key = null;
    return true;
  }

  draw() {
    const { me, view } = this.table;
    const { vote } = view;
    part("vote").hidden = !vote;
    if (!vote) return;
    const motion = this.#motion;
    const tally = { votes: vote[motion].length, voters: vote.voters.length };
    part("vote-text").textContent =
      motion === "end"
        ? _("End the round? %(votes)s of %(voters)s", tally)
        : _("Shift the decks? %(votes)s of %(voters)s", tally);
    part("agree").hidden = !vote.voters.includes(me) || vote[motion].includes(me);
  }

  get #motion() {
    const { vote } = this.table.view;
    return vote?.end.length > vote?.shift.length ? "end" : "shift";
  }
}
