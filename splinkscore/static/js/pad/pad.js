/**
 * What every game's score pad does: drafts, saving, undoing and correcting.
 * A game brings its rules, and its own keys, which call `edit` and listen for `render`.
 *
 * @typedef {{seat: number, field: string, message: string}} Problem
 * @typedef {object} Rules
 * @property {() => object} blank one seat's entry before anything is typed
 * @property {(facts: object) => object} toEntry
 * @property {(entry: object) => object} toFacts a blank becomes null
 * @property {(seats: object[]) => Problem[]} problems
 * @property {(sides: object[][]) => string[]} oddities
 * @property {(facts: object) => number} score
 * @property {(facts: object) => string} summary
 * @property {(rounds: number[][]) => boolean} isOver
 */

import { ask } from "../ask.js";
import { announce, newId } from "../dom.js";
import { _ } from "../text.js";
import { decide } from "./decisions.js";
import { bySide, roundsWith, sum } from "./ledger.js";
import { Outbox } from "./outbox.js";
import { Store } from "./store.js";
import { draw } from "./view.js";

export const config = JSON.parse(document.getElementById("pad-config").textContent);
const serverState = () => JSON.parse(document.getElementById("outcome").dataset.state);

export class Pad extends EventTarget {
  /** Blanks count as faults only once someone has tried to save. */
  strict = false;

  /** @param {Rules} rules */
  constructor(rules) {
    super();
    this.rules = rules;
    this.state = serverState();
    this.seats = this.state.sides.flatMap((side) => side.seats);
    this.store = new Store(config.match);
    this.outbox = new Outbox(this.store, config.url, () => decide(this));
  }

  start() {
    this.store.addEventListener("change", () => this.render());
    document.addEventListener("live:update", () => {
      const state = serverState();
      // Names and symbols are part of the page. Whatever is typed survives the reload.
      if (JSON.stringify(state.sides) !== JSON.stringify(this.state.sides)) location.reload();
      this.state = state;
      this.render();
    });
    document.addEventListener("click", ({ target }) => {
      const button = target.closest("[data-pad]");
      if (button) this[button.dataset.pad](Number(button.value));
    });
    this.#begin();
    this.outbox.flush();
    decide(this);
  }

  get rounds() {
    return roundsWith(this.state.rounds, this.store.kept.outbox);
  }

  /** The round on the sheet. A draft keeps its number even if another device fills that round. */
  get sheet() {
    const { correction, draft } = this.store.kept;
    const blank = { number: this.rounds.length + 1, entries: this.seats.map(this.rules.blank) };
    return { ...(correction ?? draft ?? blank), correcting: correction !== null };
  }

  get over() {
    if (this.state.status === "void") return true;
    if (this.store.kept.outbox.length === 0) return this.state.status !== "playing";
    return this.rules.isOver(this.rounds.map((round) => this.sideScores(round.scores)));
  }

  get problems() {
    return this.rules.problems(this.sheet.entries.map(this.rules.toFacts));
  }

  /** @param {object[]} facts one for each seat */
  sideScores(facts) {
    return bySide(this.state.sides, facts).map((side) => sum(side.map(this.rules.score)));
  }

  /** @param {(entries: object[]) => void} change */
  edit(change) {
    const { number, entries, correcting } = this.sheet;
    change(entries);
    const empty = JSON.stringify(entries) === JSON.stringify(this.seats.map(this.rules.blank));
    this.store.update((kept) => {
      if (correcting) kept.correction = { number, entries };
      else kept.draft = empty ? null : { number, entries };
    });
  }

  async save() {
    const { number, entries, correcting } = this.sheet;
    // An empty sheet is what the second half of a double tap finds.
    if (!correcting && !this.store.kept.draft) return;
    const [problem] = this.problems;
    if (problem) {
      this.strict = true;
      announce(`${this.seats[problem.seat].name}: ${problem.message}`);
      this.dispatchEvent(new CustomEvent("problem", { detail: problem }));
      return this.render();
    }
    const scores = entries.map(this.rules.toFacts);
    // The server asks about a correction, since it alone knows what else would change.
    const odd = correcting ? [] : this.rules.oddities(bySide(this.state.sides, scores));
    const choices = { yes: _("Yes, save it"), no: _("Go back") };
    if (odd.length && (await ask(_("Is that right?"), odd, choices)) !== "yes") return;
    const action = correcting ? "correct" : "record";
    this.#post({ action, number, scores, confirm: odd.length > 0 });
    announce(_("Round %(n)s is entered.", { n: number }));
  }

  async undo() {
    const n = this.rounds.length;
    const why = _("It stops counting. You can restore it from the history.");
    const choices = { yes: _("Undo round %(n)s", { n }), no: _("Keep it") };
    if ((await ask(_("Undo the last round?"), [why], choices)) !== "yes") return;
    this.#post({ action: "undo", number: n, scores: [], confirm: false });
  }

  /** @param {number} number */
  correct(number) {
    const entries = this.rounds[number - 1].scores.map(this.rules.toEntry);
    this.store.update((kept) => {
      kept.correction = kept.correction?.number === number ? null : { number, entries };
    });
    this.#begin();
  }

  /** Leave a correction, or throw away the half-typed round. */
  cancel() {
    this.store.update((kept) => {
      kept[kept.correction ? "correction" : "draft"] = null;
    });
    this.#begin();
  }

  decide() {
    decide(this);
  }

  render() {
    draw(this);
    this.dispatchEvent(new Event("render"));
  }

  #post(item) {
    this.store.update((kept) => {
      kept.outbox.push({ ...item, submission: newId() });
      kept.correction = null;
      if (item.action === "record") kept.draft = null;
      if (item.action === "undo" && kept.draft) kept.draft.number = item.number;
    });
    this.#begin();
    this.outbox.flush();
  }

  #begin() {
    this.strict = false;
    this.dispatchEvent(new Event("begin"));
    this.render();
  }
}
