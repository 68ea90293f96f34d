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
import { announce, dialogIsOpen, newId } from "../dom.js";
import { _ } from "../text.js";
import { decide } from "./decisions.js";
import { bySide, roundsWith, satOut, sum } from "./ledger.js";
import { isStored, keepForOffline } from "./offline.js";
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
      const renamed = JSON.stringify(state.sides) !== JSON.stringify(this.state.sides);
      if (renamed && !isStored) location.reload();
      this.state = state;
      this.render();
    });
    document.addEventListener("click", ({ target }) => {
      const button = target.closest("[data-pad]");
      if (button) this[button.dataset.pad](Number(button.value));
    });
    keepForOffline(config.match);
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
    const { outbox } = this.store.kept;
    if (outbox.length === 0) return this.state.status !== "playing";
    if (["stop", "draw"].includes(outbox.at(-1).action)) return true;
    return this.rules.isOver(this.rounds.map((round) => this.sideScores(round.scores)));
  }

  /** The seats with no part in the round on the sheet: withdrawn, or not in a playoff. */
  get resting() {
    const { correcting, number } = this.sheet;
    const earlier = correcting && this.rounds[number - 1]?.scores;
    return earlier
      ? [...earlier.keys()].filter((at) => satOut(earlier[at]))
      : this.state.sitting_out;
  }

  get facts() {
    const { resting } = this;
    return this.sheet.entries.map((entry, at) =>
      resting.includes(at) ? {} : this.rules.toFacts(entry),
    );
  }

  get problems() {
    const { resting } = this;
    const problems = this.rules.problems(this.sheet.entries.map(this.rules.toFacts));
    return problems.filter(({ seat }) => !resting.includes(seat));
  }

  /** @param {(key: string) => ((key: string) => void) | undefined} actionFor a hardware key */
  onKey(actionFor) {
    document.addEventListener("keydown", (event) => {
      const elsewhere = dialogIsOpen() || document.getElementById("entry").hidden;
      if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === "Enter" && event.target.closest("button, a")) return;
      const action = actionFor(event.key);
      if (!action) return;
      event.preventDefault();
      // Or the next Enter would press whichever button was tapped last.
      event.target.closest("button")?.blur();
      action(event.key);
    });
  }

  /** @param {object[]} facts one for each seat */
  sideScores(facts) {
    const scores = facts.map((counted) => (satOut(counted) ? 0 : this.rules.score(counted)));
    return bySide(this.state.sides, scores).map(sum);
  }

  /** @param {(entries: object[]) => void} change */
  edit(change) {
    const { number, entries, correcting } = this.sheet;
    change(entries);
    const empty = JSON.stringify(entries) === JSON.stringify(this.seats.map(this.rules.blank));
    this.store.update((kept) => {
      if (correcting) kept.correction.entries = entries;
      else kept.draft = empty ? null : { number, entries };
    });
  }

  async save() {
    const { number, correcting, seen } = this.sheet;
    // An empty sheet is what the second half of a double tap finds.
    if (!correcting && !this.store.kept.draft) return;
    const [problem] = this.problems;
    if (problem) {
      this.strict = true;
      announce(`${this.seats[problem.seat].name}: ${problem.message}`);
      this.dispatchEvent(new CustomEvent("problem", { detail: problem }));
      return this.render();
    }
    const scores = this.facts;
    const played = bySide(this.state.sides, scores).filter((side) => !side.some(satOut));
    // The server asks about a correction, since it alone knows what else would change.
    const odd = correcting ? [] : this.rules.oddities(played);
    const choices = { yes: _("Yes, save it"), no: _("Go back") };
    if (odd.length && (await ask(_("Is that right?"), odd, choices)) !== "yes") return;
    const action = correcting ? "correct" : "record";
    this.#post({ action, number, scores, seen, confirm: odd.length > 0 });
    announce(_("Round %(n)s is entered.", { n: number }));
  }

  async undo() {
    const n = this.rounds.length;
    const seen = this.rounds[n - 1].scores;
    const { decisions, stopped_after: stop } = this.state;
    if (decisions && (stop ?? n) === n && this.store.kept.outbox.length === 0) {
      const choices = { yes: _("Take it back"), no: _("Keep it") };
      const what = decisions === 1 && stop ? _("Reopen the match?") : _("Undo the last draw?");
      if ((await ask(what, [], choices)) === "yes")
        this.#post({ action: "undo_decision", number: decisions });
      return;
    }
    const why = _("It stops counting. You can restore it from the history.");
    const choices = { yes: _("Undo round %(n)s", { n }), no: _("Keep it") };
    if ((await ask(_("Undo the last round?"), [why], choices)) !== "yes") return;
    this.#post({ action: "undo", number: n, seen });
  }

  async stop() {
    document.getElementById("menu").close();
    const number = this.rounds.length;
    const why = _(
      "It is decided on the totals after round %(n)s. A tie for first is then broken.",
      { n: number },
    );
    const choices = { yes: _("End the match"), no: _("Play on") };
    if ((await ask(_("End the match now?"), [why], choices)) === "yes")
      this.#post({ action: "stop", number });
  }

  /** @param {string[] | null} cards one for each tied side; null lets the app draw */
  draw(cards) {
    this.#post({ action: "draw", number: this.rounds.length, cards });
  }

  /** @param {number} number */
  correct(number) {
    const { blank, toEntry } = this.rules;
    const seen = this.rounds[number - 1].scores;
    const entries = seen.map((f) => (satOut(f) ? blank() : toEntry(f)));
    this.store.update((kept) => {
      kept.correction = kept.correction?.number === number ? null : { number, entries, seen };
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
      kept.outbox.push({ scores: [], confirm: false, ...item, submission: newId() });
      kept.correction = null;
      if (["record", "stop"].includes(item.action)) kept.draft = null;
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
