/** Ordinary playing cards. */

import { element, icon } from "../../dom.js";
import { _ } from "../../text.js";

const SUITS = { c: "club", d: "diamond", h: "love", s: "spade" };

/** @param {string} card such as "10h" or "JOKER1" */
export const rankOf = (card) => (card.startsWith("JOKER") ? "JOKER" : card.slice(0, -1));

export function nameOf(card) {
  const names = { A: _("Ace"), J: _("Jack"), Q: _("Queen"), K: _("King"), JOKER: _("Joker") };
  return names[rankOf(card)] ?? rankOf(card);
}

/** @param {string | null} card null for one that is face down */
export function face(card) {
  const made = (kind, label, ...marks) =>
    element("span", { class: `face ${kind}`, role: "img", "aria-label": label }, ...marks);
  if (!card) return made("back splash", _("Face down"));
  const rank = rankOf(card);
  if (rank === "JOKER") {
    return made("plain joker", nameOf(card), icon("wild"), element("b", {}, icon("joker")));
  }
  const suit = SUITS[card.at(-1)];
  return made(`plain ${suit}`, nameOf(card), icon(suit), icon(suit), element("b", {}, rank));
}
