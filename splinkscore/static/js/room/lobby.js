/** The seats, before a match and between its rounds. */

import { ask } from "../ask.js";
import { element, icon, symbol } from "../dom.js";
import { load, save } from "../storage.js";
import { _, ngettext } from "../text.js";
import { config } from "./cast.js";

const part = (id) => document.getElementById(id);

export class LobbyView {
  #drawn = "";
  #moving = null;

  /** @param {import("./connection.js").Connection} room */
  constructor(room) {
    this.room = room;
    this.name = part("my-name");
    this.name.value = config.name || load("name", "");
    this.name.addEventListener("change", () => {
      const [seat] = room.you.seats;
      if (seat !== undefined && this.name.value.trim()) this.#sit(seat);
    });
    part("fill").addEventListener("click", () => this.#fill(0));
    this.form = part("table-form");
    this.form.addEventListener("submit", (event) => this.#setTable(event));
    part("change-table").addEventListener("click", () => this.#showTable());
  }

  draw() {
    const { lobby, you } = this.room;
    const open = lobby.phase === "seating" && !lobby.fixed;
    const empty = lobby.seats.filter((seat) => !seat.person && !seat.bot).length;
    part("naming").hidden = !open;
    part("fill").hidden = !(open && you.host && empty);
    part("change-table").hidden = !(open && you.host);
    part("seating-note").textContent = empty
      ? ngettext("Waiting for one more player.", "Waiting for %(count)s more players.", empty)
      : _("The round starts when everyone is ready.");

    const wanted = JSON.stringify([lobby.seats, lobby.team_size, you, open, this.#moving]);
    if (wanted === this.#drawn) return;
    this.#drawn = wanted;
    const focused = document.activeElement?.id;
    part("seat-list").replaceChildren(...lobby.seats.map((_s, at) => this.#row(at, open)));
    // If the button has gone, the focus must not fall out of an open menu.
    const near = part("seat-list").closest("dialog[open]")?.querySelector("button");
    if (focused) (part(focused) ?? near)?.focus({ preventScroll: true });
  }

  #row(at, open) {
    const { lobby, you } = this.room;
    const seat = lobby.seats[at];
    const side = Math.floor(at / lobby.team_size);
    const notes = [
      lobby.team_size > 1 && _("Team %(n)s", { n: side + 1 }),
      you.seats.includes(at) && _("You"),
      seat.host && _("Host"),
      seat.person && !seat.present && _("Away"),
      seat.bot && _("Bot: %(level)s", { level: config.levels[seat.bot] }),
    ];
    const who = element(
      "span",
      { class: "who" },
      element("b", { class: "clip" }, seat.name || _("Free seat")),
      element("small", { class: "soft" }, notes.filter(Boolean).join(" · ")),
    );
    const waiting = lobby.phase === "seating" || lobby.phase === "scored";
    const ready = waiting && seat.person && seat.ready;
    return element(
      "li",
      { class: "sitter", "data-tone": side % 8 },
      this.#symbol(at, open && config.has_symbols && (you.host || you.seats.includes(at))),
      who,
      ready && element("span", { class: "pill green" }, icon("check"), _("Ready")),
      element("span", { class: "sitter-tools" }, ...this.#tools(at, open)),
    );
  }

  #symbol(at, editable) {
    const held = this.room.lobby.seats[at].symbol;
    const change = ({ target }) => this.room.send("symbol", { seat: at, symbol: target.value });
    const label = _("Symbol of seat %(n)s", { n: at + 1 });
    const list = editable && choices(`symbol-${at}`, label, config.symbols, held, change);
    return element("span", { class: "symbol-picker" }, symbol(held), list);
  }

  #tools(at, open) {
    const { room } = this;
    const { lobby, you } = room;
    const seat = lobby.seats[at];
    const mine = you.seats.includes(at);
    const tool = (kind, label, click, picture) => {
      const attributes = { type: "button", id: `${kind}-${at}`, class: "button", click };
      if (!picture) return element("button", attributes, label);
      const named = { class: "button quiet square", "aria-label": label, title: label };
      return element("button", { ...attributes, ...named }, icon(picture));
    };
    const level = ({ target }) => room.send("bot", { seat: at, level: Number(target.value) });
    const addBot = () => room.send("bot", { seat: at, level: config.usual_bot });
    const remove = () =>
      seat.person && !mine ? this.#remove(at) : room.send("remove", { seat: at });

    if (open && this.#moving !== null) {
      const label = at === this.#moving ? _("Cancel") : _("Swap here");
      return [tool("swap", label, () => this.#swap(at))];
    }
    const free = open && !seat.person && !(seat.bot && you.seats.length);
    const { name } = seat;
    return [
      free && tool("sit", _("Sit here"), () => this.#sit(at)),
      free &&
        config.takes_turns &&
        you.seats.length > 0 &&
        tool("share", _("Add a player on this device"), () => this.#share(at), "people"),
      open && you.host && !name && tool("bot", _("Add a bot"), addBot, "bot"),
      !open &&
        you.host &&
        seat.person &&
        !seat.present &&
        !seat.bot &&
        tool("bot", _("Let a bot play"), addBot),
      open &&
        you.host &&
        seat.bot &&
        choices(`level-${at}`, _("%(name)s’s level", { name }), config.levels, seat.bot, level),
      open &&
        you.host &&
        seat.person &&
        tool("swap", _("Move %(name)s", { name }), () => this.#swap(at), "shuffle"),
      !lobby.fixed &&
        (open ? name && (you.host || mine) : seat.person && you.host && !mine) &&
        tool(
          "remove",
          mine ? _("Leave the seat") : _("Remove %(name)s", { name }),
          remove,
          "close",
        ),
    ].filter(Boolean);
  }

  #sit(seat) {
    save("name", this.name.value);
    const name = this.name.value.trim() || _("Player %(n)s", { n: seat + 1 });
    this.room.send("sit", { seat, name });
  }

  async #remove(seat) {
    const { name } = this.room.lobby.seats[seat];
    const choices = { free: _("Remove"), block: _("Remove and block"), "": _("Cancel") };
    const why = _("In the middle of a match, a bot plays their seat to the end.");
    const choice = await ask(_("Remove %(name)s?", { name }), [why], choices);
    if (choice) this.room.send("remove", { seat, block: choice === "block" });
  }

  #share(seat) {
    const dialog = part("sharer");
    const form = dialog.querySelector("form");
    form.reset();
    form.onsubmit = () =>
      this.room.send("sit", { seat, name: form.elements.name.value, also: true });
    dialog.showModal();
  }

  /** One at a time, to stay under the limit on messages. */
  #fill(from) {
    const seat = this.room.lobby.seats.findIndex((s, at) => at >= from && !s.name);
    if (seat < 0) return;
    this.room.send("bot", { seat, level: config.usual_bot });
    setTimeout(() => this.#fill(seat + 1), 80);
  }

  #swap(at) {
    if (this.#moving !== null && this.#moving !== at) {
      this.room.send("swap", { seat: this.#moving, with: at });
    }
    this.#moving = this.#moving === null ? at : null;
    this.draw();
  }

  #showTable() {
    const { options, team_size, seats } = this.room.lobby;
    for (const [name, value] of Object.entries({ ...options, team_size, players: seats.length })) {
      const field = this.form.elements[name];
      if (field.type === "checkbox") field.checked = value;
      else field.value = value ?? "";
    }
    this.form.dispatchEvent(new Event("input", { bubbles: true }));
    this.form.closest("dialog").showModal();
  }

  #setTable() {
    const read = (name) => {
      const { type, checked, value } = this.form.elements[name];
      if (type === "checkbox") return checked;
      return value === "" ? null : Number(value);
    };
    const options = Object.keys(this.room.lobby.options).map((name) => [name, read(name)]);
    this.room.send("table", {
      team_size: read("team_size"),
      players: read("players"),
      options: Object.fromEntries(options),
    });
  }
}

function choices(id, label, labels, chosen, change) {
  const option = ([value, text]) =>
    element("option", { value, selected: value === String(chosen) && "" }, text);
  return element(
    "select",
    { id, "aria-label": label, change },
    ...Object.entries(labels).map(option),
  );
}
