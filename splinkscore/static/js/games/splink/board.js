/** Draws a view. Every place is made once for a round, so nothing moves under a finger. */

import { element, icon, part, symbol } from "../../dom.js";
import { arrive, bestFit, fill, turnOver } from "../../room/effects.js";
import { _ } from "../../text.js";
import { face, nameOf, SOURCES, top, UNKNOWN, WILD } from "./cards.js";

const WIDEST = 6.5;
const GAP = 6;

export class Board {
  constructor() {
    new ResizeObserver(() => this.#arrange()).observe(part("middle"));
  }

  /** @param {import("../../room/cast.js").Cast} cast */
  build(cast) {
    const [me] = cast.mine;
    this.me = me;
    this.hands = cast.players.map((_player, seat) => (seat === me ? ownHand() : otherHand()));
    const others = this.hands.filter((_hand, seat) => seat !== me).map((hand) => hand.root);
    part("others").replaceChildren(...others);
    part("others").dataset.count = others.length;
    part("own").hidden = me === undefined;
    this.places = [];
    part("piles").replaceChildren();
    this.most = cast.players.length * (cast.options.special_cards ? 5 : 4);
  }

  label(cast) {
    cast.players.forEach((player, seat) => {
      const { root, name } = this.hands[seat];
      const side = (at) => Math.floor(at / cast.teamSize);
      const partner = seat !== this.me && side(seat) === side(this.me);
      root.dataset.tone = player.tone;
      root.classList.toggle("away", player.away && !player.bot);
      name.replaceChildren(
        symbol(player.symbol),
        element("b", { class: "clip" }, player.name),
        ...(partner ? [element("small", {}, _("partner"))] : []),
        ...(player.away ? [player.bot ? icon("bot") : element("small", {}, _("away"))] : []),
      );
    });
  }

  slot(seat, from) {
    return this.hands[seat].slots.get(from);
  }

  /** Where the card that a source has to give is, or would be. */
  rectOf(seat, from) {
    const slot = this.slot(seat, from);
    return (slot.querySelector(".face:last-of-type") ?? slot).getBoundingClientRect();
  }

  draw(view) {
    if (this.places.length === 0) this.#layPlaces(Math.min(view.limit ?? this.most, this.most));
    view.seats.forEach((hand, seat) => {
      this.#drawHand(hand, seat);
      const frozen = Boolean(view.freeze) && view.freeze.seat !== seat;
      this.hands[seat].root.classList.toggle("frozen", frozen);
    });
    this.places.forEach((place, at) => {
      const pile = view.piles.find((candidate) => candidate.place === at);
      // The card beneath stays while the new one is in the air.
      const under = pile && place.dataset.holds?.[0] === pile.card[0] && place.lastElementChild;
      const cards = () => (pile ? [under, face(pile.card, pile.wild)].filter(Boolean) : []);
      if (!fill(place, pile ? `${pile.card}${pile.wild}` : "", cards)) return;
      const label = pile && _("Pile on %(card)s", { card: nameOf(pile.card) });
      place.setAttribute("aria-label", label ?? _("Start a pile"));
    });
  }

  /** Show a card that is already drawn in its new place coming from its old one. */
  fly(target, card, from) {
    const faces = [...target.querySelectorAll(".face")];
    const first = faces.findLastIndex((one) => one.dataset.card === card);
    for (const one of first < 0 ? [] : faces.slice(first)) arrive(one, from);
  }

  #drawHand(hand, seat) {
    const { root, slots, left, points } = this.hands[seat];
    const own = seat === this.me;
    root.classList.toggle("out", hand.out);
    left.textContent = hand.left;
    points.textContent = hand.out ? "SPLINK!" : `+${hand.points}`;
    for (const [from, slot] of slots) {
      const column = typeof from === "number" && hand.stash[from];
      const cards = own && column ? column : [top(hand, from)].filter(Boolean);
      const hidden = slot.dataset.holds === UNKNOWN;
      if (!fill(slot, cards.join(), () => cards.map((card) => face(card)))) continue;
      if (hidden) turnOver(slot.firstElementChild);
      slot.style.setProperty("--cards", Math.max(cards.length - 1, 1));
      const names = cards.map((card) => (card === WILD ? card : nameOf(card))).join(", ");
      slot.setAttribute("aria-label", `${sourceName(from)}: ${names || _("empty")}`);
    }
    if (own) part("unturned").textContent = hand.unturned || "↻";
  }

  #layPlaces(count) {
    const place = (_x, at) =>
      element("button", { type: "button", class: "place", "data-place": at, tabindex: -1 });
    this.places = Array.from({ length: count }, place);
    part("piles").replaceChildren(...this.places);
    this.#arrange();
  }

  /** All the places that the rules allow fit the mat, and the first ones lie in its centre. */
  #arrange() {
    const box = part("piles").getBoundingClientRect();
    const count = this.places?.length;
    if (!count || !box.height) return;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const { columns, width } = bestFit(box, count, 1.4, GAP);
    const rows = Math.ceil(count / columns);
    part("piles").style.setProperty("--w", `${Math.min(width, WIDEST * rem)}px`);
    const distance = ([row, column]) =>
      Math.hypot(1.4 * (row - (rows - 1) / 2 - 0.01), column - (columns - 1) / 2);
    const cells = Array.from({ length: rows * columns }, (_x, n) => [
      Math.floor(n / columns),
      n % columns,
    ]);
    cells.sort((a, b) => distance(a) - distance(b));
    this.places.forEach((place, at) => {
      place.style.gridArea = `${cells[at][0] + 1} / ${cells[at][1] + 1}`;
    });
  }
}

function sourceName(from) {
  const names = { stack: _("Stack"), assist: _("Assist") };
  return names[from] ?? _("Column %(n)s", { n: from + 1 });
}

function ownHand() {
  const slots = new Map(SOURCES.map((from) => [from, part(`source-${from}`)]));
  for (const slot of slots.values()) delete slot.dataset.holds;
  const [root, name, left, points] = ["own", "own-name", "own-left", "own-points"].map(part);
  return { root, slots, name, left, points };
}

function otherHand() {
  const slots = new Map(SOURCES.map((from) => [from, element("span", { role: "img" })]));
  const name = element("span", { class: "name bar" });
  const left = element("b", { class: "left", title: _("Cards in the Stack") });
  const points = element("b", { class: "points" });
  const root = element(
    "li",
    { class: "other" },
    element("div", { class: "bar" }, name, points),
    element("div", { class: "minis bar" }, left, ...slots.values()),
  );
  return { root, slots, name, left, points };
}
