/**
 * What every game's score pad does: it knows the match as this device sees it, and saves to it.
 * A game brings its rules, and its own keys, which call `edit` and listen for `render`.
 *
 * @typedef {{seat: number, field: string, message: string}} Problem
 * @typedef {object} Rules
 * @property {() => object} blank one seat's entry before anything is typed
 * @property {(facts: object) => object} toEntry
 * @property {(entry: object) => object} toFacts a blank becomes null
 * @property {(seats: object[]) => Problem[]} problems
 * @property {(sides: object[][]) => string[]} warnings
 * @property {(facts: object) => number} score
 * @property {(facts: object) => string} summary
 * @property {(rounds: number[][], terms: import("./places.js").Terms) =>
 *   import("./places.js").Outcome} outcome
 * @property {Record<string, string>} fields a heading for each thing that is entered
 */

import { showDialog } from "../dialog.js";
import { announce, dialogIsOpen, newId } from "../dom.js";
import { versionShown } from "../live.js";
import { DOUBLE_TAP } from "../taps.js";
import { _ } from "../text.js";
import { ACTIONS } from "./actions.js";
import { keepAsking } from "./decisions.js";
import { reloadIfReachable, tryLinksFirst } from "./leaving.js";
import { keepForOffline } from "./offline.js";
import { Outbox } from "./outbox.js";
import { blockedRounds, fold } from "./parked.js";
import { addUp } from "./places.js";
import { bySide, decisionsWith, roundsWith, satOut, sum } from "./rounds.js";
import { Store, same } from "./store.js";
import { draw } from "./view.js";

export const config = JSON.parse(document.getElementById("pad-config").textContent);

function serverState() {
  const { state, withdrawn = "" } = document.getElementById("outcome").dataset;
  const known = JSON.parse(state);
  const defaults = { head_starts: config.head_starts };
  return { ...defaults, ...known, gone: withdrawn.match(/\d+/g)?.map(Number) ?? [] };
}

export class Pad extends EventTarget {
  /** Blanks count as faults only once someone has tried to save. */
  strict = false;
  #correctedAt = -Infinity;

  /** @param {Rules} rules */
  constructor(rules) {
    super();
    this.rules = rules;
    this.state = serverState();
    this.seats = this.state.sides.flatMap((side) => side.seats);
    const names = this.seats.map((seat) => seat.name);
    this.store = new Store(config.match, { title: config.title, names, fields: rules.fields });
    this.outbox = new Outbox(this.store, config);
  }

  start() {
    const printed = this.state.sides;
    // Names and symbols are part of the page. Whatever is typed survives the reload.
    const reloadIfRenamed = () => same(this.state.sides, printed) || reloadIfReachable();
    this.store.addEventListener("change", () => this.render());
    document.addEventListener("live:update", () => {
      this.state = serverState();
      reloadIfRenamed();
      this.render();
    });
    document.addEventListener("live:state", ({ detail: up }) => up && reloadIfRenamed());
    document.addEventListener("click", ({ target }) => {
      const button = target.closest("[data-pad]");
      if (button) ACTIONS[button.dataset.pad](this, Number(button.value));
    });
    // A refusal that came while another dialog was open gets its turn, after that one's answer.
    document.addEventListener("close", () => setTimeout(() => keepAsking(this)), true);
    document.body.dataset.singleTap = "";
    tryLinksFirst();
    keepForOffline(config.match);
    // This adds the players' names to whatever an earlier release left.
    this.store.update(() => {});
    this.begin();
    this.outbox.flush();
  }

  /** The rounds that count, or will as soon as they arrive. */
  get rounds() {
    return roundsWith(this.state.rounds, this.store.kept.outbox);
  }

  /** Whether play goes on from rounds that wait for a decision. */
  get blocked() {
    return !this.over && blockedRounds(this.store.kept) !== undefined;
  }

  /** The rounds as they were played at this table, those that wait for a decision too. */
  get ownRounds() {
    return roundsWith(this.state.rounds, [...this.store.kept.outbox, ...this.#waiting]);
  }

  get #waiting() {
    return this.blocked ? fold(blockedRounds(this.store.kept).items) : [];
  }

  get decisions() {
    return decisionsWith(this.state, this.store.kept.outbox);
  }

  /** Whether a tiebreak draw is on its way. Only the server can say what comes of it. */
  get drawing() {
    return this.store.kept.outbox.some(({ action }) => action === "draw");
  }

  /** The round on the sheet. A draft keeps its number even if another device fills that round. */
  get sheet() {
    const { correction, draft } = this.store.kept;
    const sheet = correction ?? draft ?? { number: this.#next, entries: this.#blanks };
    return { ...sheet, correcting: correction !== null };
  }

  get #next() {
    const last = this.#waiting.findLast(({ action }) => action === "record");
    return (last?.number ?? this.rounds.length) + 1;
  }

  get #blanks() {
    return this.seats.map(this.rules.blank);
  }

  /** Where the next key goes, in the game's own terms, or null at the start of a sheet. */
  get cursor() {
    const { kept } = this.store;
    return (kept.correction ?? kept).cursor ?? null;
  }

  set cursor(cursor) {
    this.store.update((kept) => {
      (kept.correction ?? kept).cursor = cursor;
    });
  }

  /** Whether the match is void or gone, and so takes nothing more. */
  get closed() {
    return this.state.status === "void" || this.outbox.gone !== null;
  }

  /** The server's word, unless this device knows more. */
  get outcome() {
    const { status, overtime, head_starts: headStarts, gone } = this.state;
    if (this.closed || this.store.kept.outbox.length === 0) return { status, overtime };
    const scores = this.rounds.map((round) => this.sideScores(round.scores));
    const { stoppedAfter } = this.decisions;
    return this.rules.outcome(scores, { headStarts, stoppedAfter, cut: config.cut, gone });
  }

  get over() {
    return this.closed || this.outcome.status !== "playing";
  }

  /** The seats with no part in the round on the sheet: withdrawn, or not in a playoff. */
  get resting() {
    const { correcting, number } = this.sheet;
    const earlier = correcting && this.rounds[number - 1]?.scores;
    if (earlier) return [...earlier.keys()].filter((at) => satOut(earlier[at]));
    if (this.store.kept.outbox.length === 0) return this.state.sitting_out;
    const { playoff } = this.outcome;
    return this.state.sides
      .filter((_side, at) => this.state.gone.includes(at) || (playoff && !playoff.includes(at)))
      .flatMap((side) => side.seats.map((seat) => seat.position));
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

  /** @param {object[][]} rounds */
  totals(rounds) {
    return addUp(
      this.state.head_starts,
      rounds.map((facts) => this.sideScores(facts)),
    );
  }

  /**
   * @param {(entries: object[]) => void} change
   * @param {object} cursor where that leaves it
   */
  edit(change, cursor) {
    const { number, entries, correcting } = this.sheet;
    change(entries);
    this.#correctedAt = -Infinity;
    this.store.update((kept) => {
      if (correcting) Object.assign(kept.correction, { entries, cursor, edited: true });
      else
        Object.assign(kept, {
          cursor,
          draft: same(entries, this.#blanks) ? null : { number, entries },
        });
    });
  }

  async save() {
    const { sheet } = this;
    const { number, correcting, seen } = sheet;
    // A second Enter finds an empty sheet, or after a correction the round that was waiting.
    if (!correcting && !this.store.kept.draft) return;
    if (!correcting && performance.now() - this.#correctedAt < DOUBLE_TAP) return;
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
    const odd = correcting ? [] : this.rules.warnings(played);
    const choices = { yes: _("Yes, save it"), no: _("Go back") };
    if (odd.length && (await showDialog(_("Is that right?"), odd, choices)) !== "yes") return;
    // Another tab may have saved or changed it while the question was open.
    if (!same(this.sheet, sheet)) return;
    if (correcting) this.#correctedAt = performance.now();
    const action = correcting ? "correct" : "record";
    this.post({ action, number, scores, seen, confirm: odd.length > 0 });
    announce(_("Round %(n)s is entered.", { n: number }));
  }

  /**
   * @param {string[] | null} cards one for each tied side; null lets the app draw
   * @param {string[]} names of those sides
   */
  draw(cards, names) {
    const basis = { version: versionShown() };
    this.post({ action: "draw", number: this.rounds.length, cards, names, basis });
  }

  /** Leave a correction, or throw away the half-typed round. */
  cancel() {
    this.store.update((kept) => {
      Object.assign(kept, kept.correction ? { correction: null } : { draft: null, cursor: null });
    });
    this.begin();
  }

  render() {
    draw(this);
    this.dispatchEvent(new Event("render"));
    keepAsking(this);
  }

  /** @param {Partial<import("./store.js").Item>} item */
  post(item) {
    const { action, number } = item;
    const queues = action === "record" && this.blocked;
    this.store.update((kept) => {
      const line = queues ? blockedRounds(kept).items : kept.outbox;
      line.push({ scores: [], confirm: false, ...item, submission: newId() });
      if (action === "correct") kept.correction = null;
      if (["record", "stop"].includes(action)) Object.assign(kept, { draft: null, cursor: null });
      if (action === "undo" && kept.draft) kept.draft.number = number;
    });
    this.begin();
    this.outbox.flush();
  }

  /** Start on whichever sheet is now in front. */
  begin() {
    this.strict = false;
    this.render();
    this.dispatchEvent(new Event("begin"));
  }
}
