/** SPLINK's cards: how they look, and where they fit. The server decides; this only anticipates. */

import { element, icon } from "../../dom.js";
import { _ } from "../../text.js";

export const WILD = "WILD";
/** A card that the server has not shown yet. */
export const UNKNOWN = "?";
export const COLOURS = { b: "blue", o: "orange", p: "purple", g: "green" };

export const value = (card) => Number(card.slice(1));
export const next = (card) => `${card[0]}${value(card) + 1}`;
const isSun = (card) => "bo".includes(card[0]);

export function nameOf(card) {
  const n = value(card);
  const names = {
    b: _("blue %(n)s", { n }),
    o: _("orange %(n)s", { n }),
    p: _("purple %(n)s", { n }),
    g: _("green %(n)s", { n }),
  };
  return names[card[0]] ?? card;
}

/** @param {string} card @param {boolean} [wild] a WILD that stands for the card */
export function face(card, wild = false) {
  const made = (kind, ...marks) =>
    element("span", { class: `face ${kind}`, "data-card": card, "aria-hidden": "true" }, ...marks);
  if (card === UNKNOWN) return made("back");
  if (!COLOURS[card[0]]) {
    const mark = card.toLowerCase();
    return made(mark, icon(mark), element("b", {}, icon(mark)));
  }
  const sign = isSun(card) ? "sun" : "moon";
  const n = String(value(card));
  const marks = [icon(COLOURS[card[0]]), icon(wild ? "wild" : sign)];
  return made(`${COLOURS[card[0]]} ${sign}`, ...marks, element("i", {}, n), element("b", {}, n));
}

/** The card that a source has to give. @param {"stack" | "assist" | number} from */
export const top = (hand, from) =>
  typeof from === "number" ? hand.stash[from].at(-1) : hand[from];

export const SOURCES = ["stack", 0, 1, 2, "assist"];

function descends(column) {
  const wild = column.indexOf(WILD);
  if (wild >= 0) {
    const meanings = ["b", "p"].flatMap((c) => Array.from({ length: 10 }, (_x, n) => c + (n + 1)));
    return meanings.some((card) => descends(column.with(wild, card)));
  }
  return column.every((card, at) => {
    const above = column[at - 1];
    return !above || (value(above) === value(card) + 1 && isSun(above) !== isSun(card));
  });
}

export const roomForPile = (view) => view.limit === null || view.piles.length < view.limit;

/** Every move for the card at a source. For a column, that includes moving the whole of it. */
export function movesFrom(view, seat, from) {
  const hand = view.seats[seat];
  const card = top(hand, from);
  if (!card || card === UNKNOWN) return [];
  const play = { type: "play", from, card };
  const moves = view.piles
    .filter((pile) => pile.id >= 0 && (card === WILD || next(pile.card) === card))
    .map((pile) => ({
      ...play,
      pile: pile.id,
      ...(card === WILD && { value: value(pile.card) + 1 }),
    }));
  if (roomForPile(view) && value(card) === 1) moves.push(play);
  if (roomForPile(view) && card === WILD) {
    moves.push(...Object.values(COLOURS).map((colour) => ({ ...play, colour })));
  }
  const run = typeof from === "number" ? hand.stash[from] : [card];
  hand.stash.forEach((held, column) => {
    const fits = held.length ? descends([...held, ...run]) : from === "stack";
    const type = typeof from === "number" ? "combine" : "stash";
    if (fits && column !== from) moves.push({ type, from, card: run[0], column });
  });
  return moves;
}

export function freePlace(view) {
  let place = 0;
  while (view.piles.some((pile) => pile.place === place)) place++;
  return place;
}

/** The view as it will be if the move is accepted. Changes `view`. */
export function foresee(view, seat, move) {
  const hand = view.seats[seat];
  if (move.type === "flip") hand.assist = UNKNOWN;
  if (move.type === "combine" && hand.stash[move.from][0] === move.card) {
    hand.stash[move.column].push(...hand.stash[move.from].splice(0));
  }
  if (!["play", "stash"].includes(move.type) || top(hand, move.from) !== move.card) return;

  if (move.from === "stack") hand.stack = --hand.left ? UNKNOWN : null;
  else if (move.from === "assist") hand.assist = --hand.turned ? UNKNOWN : null;
  else hand.stash[move.from].pop();

  if (move.type === "stash") hand.stash[move.column].push(move.card);
  else {
    const wild = move.card === WILD;
    const pile = view.piles.find((p) =>
      move.pile === undefined ? next(p.card) === move.card : p.id === move.pile,
    );
    const card = move.colour ? `${move.colour[0]}1` : move.card;
    if (pile && next(pile.card) === (wild ? pile.card[0] + move.value : card)) {
      Object.assign(pile, { card: next(pile.card), wild, seat });
    } else if (value(card) === 1) {
      view.piles.push({ id: -1, place: freePlace(view), card, wild, seat });
    }
  }
}
