/** The match as this device knows it: the server's rounds, with the outbox laid over them. */

/**
 * @param {object[][]} saved
 * @param {import("./store.js").Item[]} outbox
 * @returns {{scores: object[], unsent: boolean}[]}
 */
export function roundsWith(saved, outbox) {
  const rounds = saved.map((scores) => ({ scores, unsent: false }));
  for (const { action, number, scores } of outbox) {
    // By number, not by appending: the server may have it already, with its answer on the way.
    const at = Math.min(number - 1, rounds.length);
    if (action === "undo") rounds.splice(at);
    else if (scores.length) rounds[at] = { scores, unsent: true };
  }
  return rounds;
}

/**
 * The draws and the early ending that stand once the outbox has arrived.
 * @param {{decisions: number, stopped_after: number | null}} state
 * @param {import("./store.js").Item[]} outbox
 */
export function decisionsWith(state, outbox) {
  let { decisions: count, stopped_after: stoppedAfter } = state;
  for (const { action, number } of outbox) {
    if (action === "stop" && stoppedAfter === null) [count, stoppedAfter] = [count + 1, number];
    if (action === "undo_decision") count = number - 1;
    if (action === "undo" && (stoppedAfter ?? number) === number) count = 0;
    if (count === 0) stoppedAfter = null;
  }
  return { count, stoppedAfter };
}

/**
 * @template T
 * @param {{seats: {position: number}[]}[]} sides
 * @param {T[]} items one for each seat
 * @returns {T[][]}
 */
export const bySide = (sides, items) =>
  sides.map((side) => side.seats.map((seat) => items[seat.position]));

/** A seat that had no part in a round has no facts, or no item. @param {object} [facts] */
export const satOut = (facts = {}) => Object.keys(facts).length === 0;

/** Whether a round has an item for each side, not for each seat. @param {object[]} items */
export const hasSideScores = (items) => items.some((item) => "side_score" in item);

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, next) => total + next, 0);

/** Whether it is a whole match's totals, typed in at the desk. @param {object[]} items */
export const areTotals = (items) => items.some((item) => "final_total" in item);
