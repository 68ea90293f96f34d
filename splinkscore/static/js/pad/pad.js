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
 * @property {(rounds: number[][], terms: import("./places.js").Terms) =>
 *   import("./places.js").Outcome} outcome
 * @property {Record<string, string>} fields a heading for each thing that is entered
 */

import { ask } from "../ask.js";
import { announce, dialogIsOpen, newId } from "../dom.js";
import { versionShown } from "../live.js";
import { _ } from "../text.js";
import { decide, keepAsking } from "./decisions.js";
import { reloadIfReachable, tryLinksFirst } from "./leaving.js";
import { bySide, decisionsWith, roundsWith, satOut, sum } from "./ledger.js";
import { showUnsent } from "./listing.js";
import { keepForOffline } from "./offline.js";
import { Outbox } from "./outbox.js";
import { blockedRounds, fold } from "./parked.js";
import { addUp } from "./places.js";
import { Store, same } from "./store.js";
import { DOUBLE_TAP, ignoreDoubleTaps } from "./taps.js";
import { draw } from "./view.js";

export const config = JSON.parse(document.getElementById("pad-config").textContent);

function serverState() {
  const { state, withdrawn = "" } = document.getElementById("outcome").dataset;
  return { ...JSON.parse(state), gone: withdrawn.match(/\d+/g)?.map(Number) ?? [] };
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
      if (button) this[button.dataset.pad](Number(button.value));
    });
    // A refusal that came while another dialog was open gets its turn, after that one's answer.
    document.addEventListener("close", () => setTimeout(() => keepAsking(this)), true);
    ignoreDoubleTaps();
    tryLinksFirst();
    keepForOffline(config.match);
    // This adds the players' names to whatever an earlier release left.
    this.store.update(() => {});
    this.#begin();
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
    const { kept } = this.store;
    const waiting = this.blocked ? fold(blockedRounds(kept).items) : [];
    return roundsWith(this.state.rounds, [...kept.outbox, ...waiting]);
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
    const { kept } = this.store;
    const waiting = this.blocked ? fold(blockedRounds(kept).items) : [];
    const last = waiting.findLast(({ action }) => action === "record");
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
    const { status, overtime, sides, gone } = this.state;
    if (this.closed || this.store.kept.outbox.length === 0) return { status, overtime };
    const scores = this.rounds.map((round) => this.sideScores(round.scores));
    const { stoppedAfter } = this.decisions;
    return this.rules.outcome(scores, { sides: sides.length, stoppedAfter, cut: config.cut, gone });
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
      this.state.sides.length,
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
    const odd = correcting ? [] : this.rules.oddities(played);
    const choices = { yes: _("Yes, save it"), no: _("Go back") };
    if (odd.length && (await ask(_("Is that right?"), odd, choices)) !== "yes") return;
    // Another tab may have saved or changed it while the question was open.
    if (!same(this.sheet, sheet)) return;
    if (correcting) this.#correctedAt = performance.now();
    const action = correcting ? "correct" : "record";
    this.#post({ action, number, scores, seen, confirm: odd.length > 0 });
    announce(_("Round %(n)s is entered.", { n: number }));
  }

  async undo() {
    if (!(await this.#leaveCorrection())) return;
    const n = this.rounds.length;
    const seen = this.rounds[n - 1].scores;
    const { count, stoppedAfter } = this.decisions;
    if (count && (stoppedAfter ?? n) === n) {
      // Each item that goes before this one changes the version.
      const basis = this.store.kept.outbox.length ? this.#scoresNow : { version: versionShown() };
      const choices = { yes: _("Take it back"), no: _("Keep it") };
      const what = count === 1 && stoppedAfter ? _("Reopen the match?") : _("Undo the last draw?");
      if ((await ask(what, [], choices)) === "yes")
        this.#post({ action: "undo_decision", number: count, basis });
      return;
    }
    const why = _("It stops counting. You can restore it from the history.");
    const choices = { yes: _("Undo round %(n)s", { n }), no: _("Keep it") };
    if ((await ask(_("Undo the last round?"), [why], choices)) !== "yes") return;
    this.#post({ action: "undo", number: n, seen, basis: { decisions: count } });
  }

  async stop() {
    document.getElementById("menu").close();
    if (this.blocked) return this.decide(0);
    if (!(await this.#leaveCorrection())) return;
    const basis = this.#scoresNow;
    const why = [
      _("It is decided on the totals after round %(n)s. A tie for first is then broken.", {
        n: basis.rounds,
      }),
    ];
    if (this.store.kept.draft) why.push(_("The round that is half typed is discarded."));
    const choices = { yes: _("End the match"), no: _("Play on") };
    if ((await ask(_("End the match now?"), why, choices)) === "yes")
      this.#post({ action: "stop", number: basis.rounds, basis });
  }

  get #scoresNow() {
    const rounds = this.rounds.map((round) => round.scores);
    return { rounds: rounds.length, totals: this.totals(rounds) };
  }

  /**
   * @param {string[] | null} cards one for each tied side; null lets the app draw
   * @param {string[]} names of those sides
   */
  draw(cards, names) {
    const basis = { version: versionShown() };
    this.#post({ action: "draw", number: this.rounds.length, cards, names, basis });
  }

  /** @param {number} number */
  async correct(number) {
    const again = this.store.kept.correction?.number === number;
    const seen = this.rounds[number - 1].scores;
    if (this.closed || !(await this.#leaveCorrection()) || again) return;
    const { blank, toEntry } = this.rules;
    const entries = seen.map((f) => (satOut(f) ? blank() : toEntry(f)));
    this.store.update((kept) => {
      kept.correction = { number, entries, seen };
    });
    this.#begin();
  }

  /** @returns {Promise<boolean>} false if its owner wants to go on with it */
  async #leaveCorrection() {
    const { correction } = this.store.kept;
    if (correction?.edited) {
      const what = _("Discard your change to round %(n)s?", { n: correction.number });
      const choices = { no: _("Go back"), yes: _("Discard it") };
      if ((await ask(what, [], choices)) !== "yes") return false;
    }
    if (this.store.kept.correction) this.cancel();
    return true;
  }

  /** Leave a correction, or throw away the half-typed round. */
  cancel() {
    this.store.update((kept) => {
      Object.assign(kept, kept.correction ? { correction: null } : { draft: null, cursor: null });
    });
    this.#begin();
  }

  /** @param {number} batch */
  decide(batch) {
    if (!this.closed) decide(this, batch);
  }

  showUnsent() {
    document.getElementById("menu").close();
    showUnsent(config.match, this.outbox.trouble);
  }

  render() {
    draw(this);
    this.dispatchEvent(new Event("render"));
    keepAsking(this);
  }

  #post(item) {
    const { action, number } = item;
    const queues = action === "record" && this.blocked;
    this.store.update((kept) => {
      const line = queues ? blockedRounds(kept).items : kept.outbox;
      line.push({ scores: [], confirm: false, ...item, submission: newId() });
      if (action === "correct") kept.correction = null;
      if (["record", "stop"].includes(action)) Object.assign(kept, { draft: null, cursor: null });
      if (action === "undo" && kept.draft) kept.draft.number = number;
    });
    this.#begin();
    this.outbox.flush();
  }

  #begin() {
    this.strict = false;
    this.render();
    this.dispatchEvent(new Event("begin"));
  }
}
