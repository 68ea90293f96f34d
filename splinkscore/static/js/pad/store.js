/**
 * What a pad keeps on the device. Later versions must go on reading this form.
 *
 * @typedef {{action: "record" | "correct" | "undo" | "stop" | "draw" | "undo_decision",
 *   number: number, scores: object[], seen?: object[], cards?: string[],
 *   submission: string, confirm: boolean}} Item one request, exactly as it is posted
 * @typedef {{number: number, entries: object[], seen?: object[]}} Draft
 * @typedef {object} Kept
 * @property {Draft | null} draft the next round, half typed
 * @property {Draft | null} correction an earlier round, being changed
 * @property {Item[]} outbox not yet acknowledged, oldest first
 * @property {{items: Item[], refusal: object}[]} parked refused, and waiting for a decision
 */

import { load, save } from "../storage.js";

export const PREFIX = "pad:1:";
const EMPTY = { draft: null, correction: null, outbox: [], parked: [] };

export class Store extends EventTarget {
  /** @param {string} match */
  constructor(match) {
    super();
    this.key = PREFIX + match;
    this.durable = true;
    addEventListener("storage", () => this.dispatchEvent(new Event("change")));
  }

  /** Read afresh every time: another tab may have the same match open. @returns {Kept} */
  get kept() {
    return { ...structuredClone(EMPTY), ...load(this.key, {}) };
  }

  /** @param {(kept: Kept) => void} change */
  update(change) {
    const kept = this.kept;
    change(kept);
    this.durable = save(this.key, JSON.stringify(kept) === JSON.stringify(EMPTY) ? null : kept);
    this.dispatchEvent(new Event("change"));
  }
}
