// @ts-check
/**
 * Shared places, as `games/places.py` has them.
 *
 * @typedef {object} Terms what decides a match besides its rounds
 * @property {number | null} stoppedAfter
 * @property {number | null} cut how many sides advance; with 0, a level match stands
 * @property {number[]} gone the sides that have withdrawn
 * @property {number[]} headStarts the total that each side starts on
 * @property {number} amendedAfter the match cannot have ended before this round
 * @typedef {{status: string, overtime?: boolean, playoff?: number[]}} Outcome
 */

import { sum } from "./rounds.js";

/** @param {number[]} headStarts @param {number[][]} rounds */
export const addUp = (headStarts, rounds) =>
  headStarts.map((start, side) => start + sum(rounds.map((scores) => scores[side])));

/**
 * Highest first, level merits sharing a rank. Sides that are gone have none.
 * @param {number[]} merits
 * @param {number[]} gone
 */
export function rank(merits, gone = []) {
  const present = merits.filter((_merit, side) => !gone.includes(side));
  return merits.map((merit, side) =>
    gone.includes(side) ? Infinity : 1 + present.filter((other) => other > merit).length,
  );
}

/**
 * The sides that share a rank, if only some of them fit among the top `cut`.
 * @param {number | null} cut
 * @param {number[]} ranks
 */
export function levelAt(cut, ranks) {
  /** @param {number} place */
  const last = (place) => place + ranks.filter((other) => other === place).length - 1;
  return [...ranks.keys()].filter((side) => cut && ranks[side] <= cut && cut < last(ranks[side]));
}

/**
 * Order the level sides among themselves by one more round. Nobody else moves.
 * @param {number[]} ranks
 * @param {number[]} level
 * @param {number[]} scores one for every side
 */
export function separate(ranks, level, scores) {
  const within = rank(level.map((side) => scores[side]));
  return ranks.map((place, side) => place + (within[level.indexOf(side)] ?? 1) - 1);
}
