/** The Deck Splash table: one phone each, one device passed around, or a big screen for all. */

import { showDialog } from "../../dialog.js";
import { dialogIsOpen, element, part, symbol } from "../../dom.js";
import { animate, arrive, bestFit, fill, say, shout, turnOver } from "../../room/effects.js";
import { FANFARE, play } from "../../sound.js";
import { _, number } from "../../text.js";
import { face, nameOf } from "./cards.js";

const DRUM_ROLL = 1400;
const DOUBLE_TAP = 500;

export class Table {
  celebration = DRUM_ROLL + 4000;
  #sent = null;
  #acted = 0;
  #revealing = 0;

  /** @param {import("../../room/cast.js").Host} host */
  constructor(host) {
    this.host = host;
    this.buttons = [...document.querySelectorAll("[data-action]")];
    for (const button of this.buttons) {
      button.addEventListener("click", () => this.#act(button.dataset.action));
    }
    document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, repeat }) => {
      const action = { k: "keep", s: "swap", d: "dive" }[key.toLowerCase()];
      if (action && !(ctrlKey || metaKey || repeat || target.closest("input") || dialogIsOpen()))
        this.#act(action);
    });
    new ResizeObserver(() => this.#arrange()).observe(part("ring"));
  }

  seat(cast, fresh) {
    this.cast = cast;
    if (fresh) {
      clearTimeout(this.#revealing);
      [this.#revealing, this.#sent, this.view] = [0, null, null];
      this.seats = cast.players.map(() => ({
        slot: element("span", { class: "card-slot" }),
        name: element("b", { class: "clip" }),
        note: element("small", { class: "clip" }),
      }));
      for (const seat of this.seats) seat.root = element("li", {}, seat.slot, seat.name, seat.note);
      part("ring").replaceChildren(...this.seats.map((seat) => seat.root));
      this.#arrange();
      if (cast.guided && cast.mine.length && this.host.now() === 0) this.#teach();
    }
    cast.players.forEach((player, at) => {
      const { root, name } = this.seats[at];
      root.dataset.tone = player.tone;
      root.classList.toggle(
        "mine",
        cast.mine.includes(at) && cast.mine.length < cast.players.length,
      );
      name.textContent = player.name;
    });
    part("actions").hidden = cast.mine.length === 0 || cast.replay === true;
  }

  show(view, events, accepted) {
    if (accepted.includes(this.#sent)) this.#sent = null;
    const before = this.view;
    this.view = view;
    const reveal = events.find((event) => event.type === "reveal");
    if (reveal && !this.cast.replay) {
      this.#revealing = setTimeout(() => this.#reveal(), DRUM_ROLL);
      // The last turn is seen first, with every card that was unknown still face down.
      this.teaser = before.seats.map((seat, at) => {
        const turn = events.find((event) => event.seat === at && "took" in event);
        return { ...seat, card: turn ? turn.took : seat.card };
      });
      play([196, 220, 247, 262, 294, 330, 349, 392], DRUM_ROLL / 8000, 0.2);
    }
    this.#draw();
    for (const event of events) this.#tell(event);
    const next = view.turn?.seat;
    if (view.turn?.number !== before?.turn?.number && this.cast.mine.includes(next))
      play([880], 0.1);
  }

  refuse({ id }) {
    if (this.#sent?.endsWith(`:${id}`)) this.reset();
    return false;
  }

  reset() {
    this.#sent = null;
  }

  tick() {
    const turn = this.view?.turn;
    for (const button of this.buttons) button.disabled = !this.#mayAct();
    part("timer").hidden = !turn?.until;
    if (turn?.until) {
      part("timer").value =
        (turn.until - this.host.now()) / (this.cast.options.turn_seconds * 1000);
    }
  }

  /** The card that one's own move would end up with. */
  placesOf(move) {
    if (!move) return [];
    const own = this.seats[this.cast.mine[0]].slot;
    return [
      { keep: own, swap: part("discard"), dive: part("splash") }[move.type].firstElementChild,
    ];
  }

  async #teach() {
    const lesson = [
      _("Everyone has one card that nobody has seen. You want it low: an Ace is 1, a King 10."),
      _("On your turn, keep it, swap it for the discard that is showing, or dive for another."),
      _("An unseen card is worth about 6, so swap for anything lower. A Joker is −5!"),
    ];
    await showDialog(_("How to play"), lesson, { go: _("Play!") });
    this.host.resume();
  }

  #mayAct() {
    return this.host.open() && !this.#sent && this.cast.mine.includes(this.view?.turn?.seat);
  }

  #act(type) {
    // On a shared device, a double tap would take the next player's turn.
    if (!this.#mayAct() || performance.now() - this.#acted < DOUBLE_TAP) return;
    this.#acted = performance.now();
    const { seat, number: turn } = this.view.turn;
    this.#sent = this.host.move(seat, { type, turn });
    this.tick();
  }

  #draw() {
    const { view, cast } = this;
    const shown = this.#revealing ? this.teaser : view.seats;
    const lowest = Math.min(...shown.map((seat) => seat.score ?? Number.NaN));
    shown.forEach(({ card, score, jokers_given: jokers }, at) => {
      const { root, slot, note } = this.seats[at];
      const badge = score !== null && element("b", { class: "worth" }, number(score));
      fill(slot, `${card}${score}`, () => [face(card), badge].filter(Boolean));
      root.classList.toggle("turn", view.turn?.seat === at);
      root.classList.toggle("lowest", score === lowest);
      const notes = [
        jokers.length > 0 && `+${3 * jokers.length}`,
        view.dealer === at && _("Dealer"),
        cast.players[at].away && _("Away"),
      ];
      note.textContent = notes.filter(Boolean).join(" · ") || "\u00a0";
    });
    fill(part("discard"), view.discard, () => [face(view.discard)]);
    fill(part("splash"), "back", () => [face(null)]);
    part("splash-count").textContent = view.splash;
    part("whose").replaceChildren(...this.#prompt());
    part("last-turn").textContent = this.#lastTurn();
    this.tick();
  }

  #lastTurn() {
    const turn = this.view.history.at(-1);
    if (!turn) return "";
    const words = { name: this.cast.players[turn.seat].name, card: turn.gave && nameOf(turn.gave) };
    if (turn.action === "keep") return _("%(name)s keeps", words);
    return turn.action === "swap"
      ? _("%(name)s swaps away the %(card)s", words)
      : _("%(name)s dives, dropping the %(card)s", words);
  }

  #prompt() {
    const { view, cast } = this;
    if (!view.turn) return [this.#revealing ? _("And the cards are…") : _("Lowest wins")];
    const { name, symbol: mark, tone } = cast.players[view.turn.seat];
    const own = cast.mine.includes(view.turn.seat);
    part("whose").dataset.tone = tone;
    let text = _("%(name)s’s turn", { name });
    if (own && !cast.replay)
      text = cast.mine.length > 1 ? _("Pass to %(name)s", { name }) : _("Your turn");
    const lap =
      view.laps > 1 ? ` · ${_("Lap %(lap)s of %(laps)s", { ...view.turn, laps: view.laps })}` : "";
    return [symbol(mark), element("span", { class: "clip" }, text + lap)];
  }

  #reveal() {
    this.#revealing = 0;
    this.#draw();
    shout("SPLASH!");
    play(FANFARE, 0.12);
    for (const { slot } of this.seats) {
      animate(slot.firstElementChild, { scale: ["0 1", "1.15 1.15", "1 1"] }, 450);
      const pop = { duration: 300, delay: 500, fill: "backwards" };
      animate(slot.querySelector(".worth"), { scale: [0, 1.4, 1] }, pop);
    }
  }

  #tell(event) {
    const name = this.cast.players[event.seat]?.name;
    if (event.gave) {
      const { slot } = this.seats[event.seat];
      const source = part(event.type === "swap" ? "discard" : "splash");
      arrive(slot.firstElementChild, source.getBoundingClientRect(), 350);
      arrive(part("discard").firstElementChild, slot.getBoundingClientRect(), 350);
      turnOver(part("discard").firstElementChild);
      play([523], 0.05, 0.12);
    }
    if (event.type === "penalty") say(_("%(name)s gave away a Joker: 3 more points!", { name }));
    if (event.type === "timeout") say(_("Time is up, so %(name)s keeps.", { name }));
    if (event.type === "reshuffle") say(_("The discards are shuffled into a new Splash Pile."));
  }

  #arrange() {
    const box = part("ring").getBoundingClientRect();
    if (!this.seats || !box.height) return;
    const { width } = bestFit(box, this.seats.length, 1.25, 4);
    part("ring").style.setProperty("--cell", `${Math.min(width, box.height / 1.5, 260)}px`);
  }
}
