/** The seats, before a match and between its rounds. */

import { showDialog } from "../dialog.js";
import { element, icon, part, symbol } from "../dom.js";
import { load, save } from "../storage.js";
import { _, ngettext } from "../text.js";
import { config } from "./cast.js";
import { SharerDialog, TableDialog } from "./dialogs.js";

const MATCH_ME = "match";

export class LobbyView {
  #drawn = "";
  #moving = null;
  #seatedAs;

  /** @param {import("./connection.js").Connection} room */
  constructor(room) {
    this.room = room;
    this.name = part("my-name");
    this.name.value = load("name", "") || config.name;
    this.name.addEventListener("input", () => save("name", this.name.value));
    this.name.addEventListener("change", () => {
      const [seat] = room.you.seats;
      if (seat !== undefined && this.name.value.trim()) this.#sit(seat);
    });
    part("fill").addEventListener("click", () => this.#fill(0));
    this.sharer = new SharerDialog(room);
    const table = new TableDialog(room);
    part("change-table").addEventListener("click", () => table.open());
  }

  draw() {
    const { lobby, you } = this.room;
    const open = lobby.phase === "seating" && !lobby.fixed;
    const empty = lobby.seats.filter((seat) => !seat.person && !seat.bot).length;
    // Those who share a device are each named from their own seat.
    part("naming").hidden =
      !open || you.seats.length > 1 || Boolean(you.blocked && !you.seats.length);
    this.#followName(lobby.seats[you.seats[0]]?.name);
    part("fill").hidden = !(open && you.host && empty);
    part("change-table").hidden = !(open && you.host);
    part("seating-note").textContent = this.#note(empty);

    const wanted = JSON.stringify([lobby.seats, lobby.team_size, you, open, this.#moving]);
    if (wanted === this.#drawn) return;
    this.#drawn = wanted;
    const focused = document.activeElement?.id;
    part("seat-list").replaceChildren(...lobby.seats.map((_s, at) => this.#row(at, open)));
    // If the button has gone, the focus must not fall out of an open menu.
    const near = part("seat-list").closest("dialog[open]")?.querySelector("button");
    if (focused) (part(focused) ?? near)?.focus({ preventScroll: true });
  }

  /** The field shows the name on one's seat, which another tab may have changed. */
  #followName(name) {
    if (name && name !== this.#seatedAs && document.activeElement !== this.name) {
      this.name.value = name;
    }
    this.#seatedAs = name;
  }

  #note(empty) {
    const { lobby, you } = this.room;
    if (empty) {
      return ngettext("Waiting for one more player.", "Waiting for %(count)s more players.", empty);
    }
    const keen = lobby.seats.find((s, at) => s.person && s.ready && !you.seats.includes(at));
    return lobby.previous && keen
      ? _("%(name)s wants a rematch. It starts when everyone is ready.", keen)
      : _("The round starts when everyone is ready.");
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
      seat.withdrawn && _("Withdrawn"),
      seat.bot && !seat.withdrawn && _("Bot: %(level)s", { level: levels()[levelOf(seat)] }),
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
      { class: "sitter row", "data-tone": side % 8 },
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
    const level = ({ target: { value } }) =>
      room.send("bot", {
        seat: at,
        level: Number(value) || seat.bot,
        match_me: value === MATCH_ME,
      });
    const addBot = () => room.send("bot", { seat: at, level: config.usual_bot });
    const remove = () =>
      seat.person && !mine ? this.#remove(at) : room.send("remove", { seat: at });

    if (open && this.#moving !== null) {
      const label = at === this.#moving ? _("Cancel") : _("Swap here");
      return [tool("swap", label, () => this.#swap(at))];
    }
    const held = you.seats.length;
    const free = open && !seat.person && !(seat.bot && held) && !you.blocked;
    const { name } = seat;
    // Where a device can be shared, “Sit here” would look like the way to add a player.
    const sharing = config.takes_turns && held > 0;
    const sit = () => this.#sit(at);
    const rename = () => this.sharer.open(at, name);
    return [
      free && !sharing && tool("sit", held ? _("Move here") : _("Sit here"), sit),
      free &&
        sharing &&
        tool("share", _("Add a player on this device"), () => this.sharer.open(at)),
      free && sharing && held === 1 && tool("sit", _("Move here"), sit, "next"),
      open && mine && held > 1 && tool("rename", _("Rename %(name)s", { name }), rename, "edit"),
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
        choices(`level-${at}`, _("%(name)s’s level", { name }), levels(), levelOf(seat), level),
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
    const name = this.name.value.trim() || _("Player %(n)s", { n: seat + 1 });
    this.room.send("sit", { seat, name });
  }

  async #remove(seat) {
    const { name } = this.room.lobby.seats[seat];
    const choices = { free: _("Remove"), block: _("Remove and block"), "": _("Cancel") };
    const why = _("In the middle of a match, a bot plays their seat to the end.");
    const choice = await showDialog(_("Remove %(name)s?", { name }), [why], choices);
    // They may have moved while the question was open.
    const { seats } = this.room.lobby;
    const at = seats[seat]?.name === name ? seat : seats.findIndex((other) => other.name === name);
    if (choice && at >= 0) this.room.send("remove", { seat: at, block: choice === "block" });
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
}

const levels = () => ({ ...config.levels, [MATCH_ME]: _("Match me") });
const levelOf = (seat) => (seat.strength === null ? seat.bot : MATCH_ME);

function choices(id, label, labels, chosen, change) {
  const option = ([value, text]) =>
    element("option", { value, selected: value === String(chosen) && "" }, text);
  return element(
    "select",
    { id, "aria-label": label, change },
    ...Object.entries(labels).map(option),
  );
}
