/**
 * What a pad keeps on the device. Later versions must go on reading this form. Release 0.1.0 wrote
 * no `basis`, `names`, `cursor`, `edited`, `deferred`, `sitsOut` or `about`.
 *
 * @typedef {object} Item one request, as it is posted
 * @property {"record" | "correct" | "undo" | "stop" | "draw" | "undo_decision"} action
 * @property {number} number
 * @property {object[]} scores one for each seat, or a `side_score` for each side
 * @property {object[]} [seen] the round as it was before this change
 * @property {{version?: number, rounds?: number, decisions?: number, totals?: number[]}} [basis]
 *   what else the change took for granted; see `services/matches/preconditions.py`
 * @property {string[]} [cards]
 * @property {string[]} [names] of those who drew the cards; not posted
 * @property {string} submission
 * @property {boolean} confirm
 *
 * @typedef {{number: number, entries: object[], seen?: object[], edited?: boolean,
 *   cursor?: object, sitsOut?: Record<number, boolean>}} Draft
 *   `sitsOut` has the seats that were switched out of the round, or back into it
 * @typedef {{items: Item[], refusal: object, deferred?: boolean}} Batch its first item was refused
 * @typedef {{title: string, names: string[], sides?: string[],
 *   fields: Record<string, string>}} About
 *
 * @typedef {object} Kept
 * @property {Draft | null} draft the next round, half typed
 * @property {object | null} cursor where the next key goes in that round
 * @property {Draft | null} correction an earlier round, being changed
 * @property {Item[]} outbox not yet acknowledged, oldest first
 * @property {Batch[]} parked waiting for a decision
 * @property {About} [about] enough to show all this when the match is gone
 */

import { load, save } from "../storage.js";

export const PREFIX = "pad:1:";
const EMPTY = { draft: null, cursor: null, correction: null, outbox: [], parked: [] };

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Read afresh every time: another tab may have the same match open. @returns {Kept} */
export const keptFor = (match) => ({ ...structuredClone(EMPTY), ...load(PREFIX + match, {}) });

export class Store extends EventTarget {
  /**
   * @param {string} match
   * @param {About} about
   */
  constructor(match, about) {
    super();
    this.match = match;
    this.about = about;
    this.durable = true;
    for (const chance of ["storage", "pageshow"]) addEventListener(chance, () => this.changed());
  }

  get kept() {
    return keptFor(this.match);
  }

  /** @param {(kept: Kept) => void} change */
  update(change) {
    const kept = { ...this.kept, about: undefined };
    change(kept);
    const stored = same(kept, EMPTY) ? null : { ...kept, about: this.about };
    this.durable = save(PREFIX + this.match, stored);
    this.changed();
  }

  changed() {
    this.dispatchEvent(new Event("change"));
  }
}
