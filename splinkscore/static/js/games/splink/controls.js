/** Turns taps, drags and keys into moves. A card stays in hand whatever the others do. */

import { dialogIsOpen, element, part } from "../../dom.js";
import { say } from "../../room/effects.js";
import { _ } from "../../text.js";
import {
  COLOURS,
  face,
  freePlace,
  movesFrom,
  SOURCES,
  top,
  UNKNOWN,
  value,
  WILD,
} from "./cards.js";

const DRAG = 10;
const HOLD = 400;
const DOUBLE_TAP = 280;
const KEYS = { s: "stack", a: "assist", 1: 0, 2: 1, 3: 2 };

export class Controls {
  /** @type {{from: string | number, card: string} | null} */
  held = null;
  #press = null;
  #last = { from: null, at: 0 };
  /** @type {Map<Element, object>} where the held card may go, and the move for each place */
  #targets = new Map();

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
    for (const from of SOURCES) {
      const slot = part(`source-${from}`);
      slot.addEventListener("pointerdown", (event) => this.#down(event, from));
      slot.addEventListener("pointermove", (event) => this.#drag(event));
      slot.addEventListener("pointerup", (event) => this.#up(event));
      slot.addEventListener("pointercancel", () => this.#letGo());
      slot.addEventListener("contextmenu", (event) => event.preventDefault());
      slot.addEventListener("click", ({ detail }) => detail === 0 && this.#tap(from));
    }
    part("flip").addEventListener("pointerdown", () => this.#flip());
    part("flip").addEventListener("click", (e) => e.detail === 0 && !e.pointerType && this.#flip());
    for (const id of ["middle", "colours"]) {
      part(id).addEventListener("click", ({ target }) => this.#drop(target));
    }
    const one = ([initial, colour]) => {
      const label = _("Start a pile with the WILD as %(card)s", { card: `${colour} 1` });
      const attributes = { type: "button", class: "place", "data-colour": colour };
      return element("button", { ...attributes, "aria-label": label }, face(`${initial}1`, true));
    };
    part("colours").append(...Object.entries(COLOURS).map(one));
    document.addEventListener("keydown", (event) => this.#key(event));
    // A button that kept the focus would take the Space that is meant to flip.
    part("own").addEventListener("mousedown", (event) => event.preventDefault());
    part("own").addEventListener("pointerdown", () => document.activeElement?.blur());
    // On iOS a touch that starts at the very edge goes back a page unless it is claimed.
    part("own").addEventListener("touchstart", (event) => event.preventDefault(), {
      passive: false,
    });
  }

  hold(from) {
    const card = from === null ? null : top(this.table.hand, from);
    this.held = card && card !== UNKNOWN ? { from, card } : null;
    this.mark();
  }

  /** Light the places where the held card may go. Called after every change to the table. */
  mark() {
    const { table } = this;
    if (this.held && top(table.hand, this.held.from) !== this.held.card) this.held = null;
    const moves = this.held ? movesFrom(table.view, table.me, this.held.from) : [];
    this.#targets = new Map(moves.map((move) => [this.#placeFor(move), move]));
    for (const place of part("table").querySelectorAll(".place, .source")) {
      place.classList.toggle("target", this.#targets.has(place));
    }
    for (const from of SOURCES) {
      part(`source-${from}`).setAttribute("aria-pressed", from === this.held?.from);
    }
    part("colours").hidden = !moves.some((move) => move.colour);
  }

  #placeFor(move) {
    const { view, board } = this.table;
    if (move.type !== "play") return part(`source-${move.column}`);
    if (move.colour) return part("colours").querySelector(`[data-colour=${move.colour}]`);
    return board.places[view.piles.find((pile) => pile.id === move.pile)?.place ?? freePlace(view)];
  }

  #tap(from, pickUp = false) {
    const { table } = this;
    if (!table.active) return;
    if (this.#targets.has(part(`source-${from}`))) return this.#drop(part(`source-${from}`));
    if (this.held?.from === from) return this.hold(null);
    if (from === this.#last.from && performance.now() - this.#last.at < DOUBLE_TAP) return;
    const card = top(table.hand, from);
    if (from === "assist" && !card) return this.#flip();
    if (!card || card === UNKNOWN) return this.#drop(part(`source-${from}`));
    const fits = movesFrom(table.view, table.me, from).some((move) => move.type === "play");
    // A card that has just missed is sent too, so that the server says who was first, or why not.
    const wanted = fits || value(card) === 1 || table.justPlayed(card);
    if (wanted && card !== WILD && !pickUp) {
      this.#make({ type: "play", from, card }, fits);
      if (fits) return;
    }
    this.hold(from);
  }

  #drop(onto, rect) {
    const { held, table } = this;
    if (!held || !table.active) return;
    const place = onto?.closest(".place, .source");
    const pile = table.view.piles.find((p) => String(p.place) === place?.dataset.place);
    const column = SOURCES.find((from) => part(`source-${from}`) === place);
    if (this.#targets.has(place)) return this.#make(this.#targets.get(place), true, rect);
    if (held.card === WILD && onto?.closest("#middle")) {
      return say(_("Choose a lit pile for the WILD, or a colour to start."));
    }
    if (typeof column === "number" && column !== held.from) {
      const whole = typeof held.from === "number";
      const card = whole ? table.hand.stash[held.from][0] : held.card;
      this.#make({ type: whole ? "combine" : "stash", from: held.from, card, column }, false);
    } else if (onto?.closest("#middle")) {
      // Anywhere on the mat will do, unless the card was aimed at a pile.
      const aimed = pile && pile.id >= 0 && value(held.card) > 1 && { pile: pile.id };
      const fits = !aimed && [...this.#targets.values()].some((move) => move.type === "play");
      this.#make({ type: "play", ...held, ...aimed }, fits, rect);
    } else this.hold(null);
  }

  #make(move, expected, rect) {
    this.#last = { from: move.from, at: performance.now() };
    this.held = null;
    if (document.activeElement?.matches(".place")) document.activeElement.blur();
    this.table.make(move, expected, rect);
  }

  #flip() {
    if (this.table.active) this.#make({ type: "flip" }, true);
  }

  #down(event, from) {
    if (this.#press || !this.table.active || event.button > 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const timer = setTimeout(() => this.#pickUp(), HOLD);
    this.#press = { from, id: event.pointerId, x: event.clientX, y: event.clientY, timer };
  }

  #pickUp() {
    clearTimeout(this.#press.timer);
    this.#press.lifted = true;
    this.hold(this.#press.from);
  }

  #drag({ pointerId, clientX: x, clientY: y }) {
    const press = this.#press;
    if (press?.id !== pointerId) return;
    if (!press.ghost && Math.hypot(x - press.x, y - press.y) > DRAG) {
      this.#pickUp();
      if (!this.held) return;
      press.ghost = part("own").appendChild(face(this.held.card));
      press.ghost.classList.add("ghost");
    }
    if (press.ghost) press.ghost.style.translate = `calc(${x}px - 50%) calc(${y}px - 50%)`;
  }

  #up({ pointerId, clientX, clientY }) {
    const press = this.#press;
    if (press?.id !== pointerId) return;
    const rect = press.ghost?.getBoundingClientRect();
    const onto = document.elementFromPoint(clientX, clientY);
    this.#letGo();
    // A finger that slid a little, but stayed on its card, was a tap.
    if (press.ghost && onto?.closest(".source") === part(`source-${press.from}`)) {
      this.hold(null);
      this.#tap(press.from);
    } else if (press.ghost) this.#drop(onto, rect);
    else if (!press.lifted) this.#tap(press.from);
  }

  #letGo() {
    clearTimeout(this.#press?.timer);
    this.#press?.ghost?.remove();
    this.#press = null;
  }

  #key(event) {
    const busy = event.ctrlKey || event.metaKey || event.altKey || event.repeat;
    if (busy || !this.table.active || dialogIsOpen()) return;
    const key = event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1] ?? event.key.toLowerCase();
    const step = { arrowleft: -1, arrowup: -1, arrowright: 1, arrowdown: 1 }[key];
    if (key in KEYS || key === "f") document.activeElement?.blur();
    if (key in KEYS) this.#tap(KEYS[key], event.shiftKey);
    else if (key === "f" || (key === " " && !event.target.closest("button, a"))) this.#flip();
    else if (key === "escape") this.hold(null);
    else if (step && this.#targets.size) {
      const places = [...this.#targets.keys()];
      const at = places.indexOf(document.activeElement);
      places.at(at < 0 ? 0 : (at + step) % places.length).focus();
    } else return;
    event.preventDefault();
  }
}
