// @ts-check
/**
 * A lobby's forms. Each stays open until the room has taken it, and shows a refusal beside what
 * was typed.
 *
 * @typedef {import("./connection.js").Connection} Connection
 * @typedef {Record<string, number | boolean | null>} Settings
 */

import { fitPlayers } from "../table_size.js";
import { _ } from "../text.js";

class LobbyDialog {
  /** The id of the message that is on its way. @type {string | null} */
  #sent = null;

  /** @param {Connection} room @param {string} id */
  constructor(room, id) {
    this.room = room;
    this.dialog = /** @type {HTMLDialogElement} */ (document.getElementById(id));
    this.form = /** @type {HTMLFormElement} */ (this.dialog.querySelector("form"));
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send();
    });
    room.addEventListener("update", (event) => {
      if (this.#sent && /** @type {CustomEvent} */ (event).detail.lobby) this.dialog.close();
    });
    room.addEventListener("refused", (event) => {
      const { id, detail } = /** @type {CustomEvent} */ (event).detail;
      if (id !== this.#sent) return;
      event.stopImmediatePropagation();
      this.show(detail);
    });
  }

  /** @returns {[string, object] | null} what to send, or null if it would change nothing */
  message() {
    return null;
  }

  show(problem = "") {
    this.#sent = null;
    const notice = /** @type {HTMLElement} */ (this.form.querySelector("[role=alert]"));
    [notice.textContent, notice.hidden] = [problem, !problem];
    if (!this.dialog.open) this.dialog.showModal();
  }

  /** @param {string} name */
  field(name) {
    return /** @type {HTMLInputElement} */ (this.form.elements.namedItem(name));
  }

  #send() {
    const message = this.message();
    if (!message) return this.dialog.close();
    this.#sent = this.room.send(...message);
    if (!this.#sent) this.show(_("There is no connection. Try again in a moment."));
  }
}

/** The number of players, the size of a team, and the options. */
export class TableDialog extends LobbyDialog {
  /** @type {Settings} */
  #shown = {};

  /** @param {Connection} room */
  constructor(room) {
    super(room, "table-options");
    this.form.addEventListener("change", () => fitPlayers(this.form));
  }

  open() {
    this.#shown = this.#present();
    for (const [name, value] of Object.entries(this.#shown)) {
      const field = this.field(name);
      if (field.type === "checkbox") field.checked = Boolean(value);
      else field.value = String(value ?? "");
    }
    fitPlayers(this.form);
    this.form.dispatchEvent(new Event("input", { bubbles: true }));
    this.show();
  }

  /**
   * Only what was edited here changes, whatever another tab has set meanwhile.
   * @returns {[string, object] | null}
   */
  message() {
    const settings = this.#present();
    const edited = Object.keys(settings).filter(
      (name) => ![this.#shown[name], settings[name]].includes(this.#read(name)),
    );
    for (const name of edited) settings[name] = this.#read(name);
    const { team_size, players, ...options } = settings;
    return edited.length ? ["table", { team_size, players, options }] : null;
  }

  /** @returns {Settings} */
  #present() {
    const { options, team_size, seats } = this.room.lobby;
    return { ...options, team_size, players: seats.length };
  }

  /** @param {string} name */
  #read(name) {
    const { type, checked, value } = this.field(name);
    if (type === "checkbox") return checked;
    return value === "" ? null : Number(value);
  }
}

/** Names one of the players who share this device. */
export class SharerDialog extends LobbyDialog {
  #seat = 0;
  #name = "";

  /** @param {Connection} room */
  constructor(room) {
    super(room, "sharer");
  }

  /** @param {number} seat @param {string} name theirs so far, or empty for a new player */
  open(seat, name = "") {
    [this.#seat, this.#name, this.field("name").value] = [seat, name, name];
    this.form.querySelector("[type=submit]")?.replaceChildren(name ? _("Save") : _("Add"));
    this.show();
  }

  /** @returns {[string, object] | null} */
  message() {
    const name = this.field("name").value.trim();
    if (name && name === this.#name) return null;
    return ["sit", { seat: this.#seat, name, also: !this.#name }];
  }
}
