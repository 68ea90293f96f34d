// @ts-check
/**
 * Items that wait for a decision, and what each decision makes of them.
 * @typedef {import("./store.js").Item} Item
 * @typedef {import("./store.js").Kept} Kept
 */

/** @type {Record<string, string[]>} */
const TAKES_BACK = { undo: ["record"], undo_decision: ["stop", "draw"] };

/**
 * What unsent items come to in the end: a correction goes into its round, and an undo cancels what
 * it undid. Otherwise they could fall on a round that another device has put in that place.
 * @param {Item[]} items
 */
export function fold(items) {
  /** @type {Item[]} */
  let net = [];
  for (const item of items) {
    const { action, number, scores } = item;
    const kinds = action === "correct" ? ["record"] : (TAKES_BACK[action] ?? []);
    const at = net.findLastIndex(
      (own) => kinds.includes(own.action) && (action === "undo_decision" || own.number === number),
    );
    if (at < 0) net.push(item);
    else if (action === "correct") net[at] = { ...net[at], scores };
    else if (action === "undo_decision") net.splice(at, 1);
    // An ending or a draw that came after the round goes with it, as on the server.
    else net = net.filter((other, index) => index < at || other.number !== number);
  }
  return net;
}

/**
 * The batch with rounds in it. New rounds queue behind these, to keep the order of play.
 * @param {Kept} kept
 */
export const blockedRounds = (kept) =>
  kept.parked.findLast(({ items }) => fold(items).some(({ action }) => action === "record"));

/**
 * Move the first item and the rounds after it, and the half-typed one, to begin at `next`.
 * @param {Item[]} items
 * @param {number} next
 * @param {Kept} kept
 */
export function renumber(items, next, kept) {
  const from = items[0].number;
  if (kept.draft && kept.draft.number > from) kept.draft.number += next - from;
  return items.map((item) => {
    const moves = item.action === "record" && item.number >= from;
    return moves ? { ...item, number: item.number + next - from } : item;
  });
}
