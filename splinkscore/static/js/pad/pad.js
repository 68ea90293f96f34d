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
import {
  areTotals,
  bySide,
  decisionsWith,
  hasSideScores,
  roundsWith,
  satOut,
  sum,
} from "./rounds.js";
import { sideRules, startSideScores } from "./side_scores.js";
import { startSittingOut } from "./sitting_out.js";
import { Store, same } from "./store.js";
import { draw } from "./view.js";

export const config = JSON.parse(document.getElementById("pad-config").textContent);

function serverState() {
  const { state, withdrawn = "" } = document.getElementById("outcome").dataset;
  const known = JSON.parse(state);
  // A state that an earlier release kept on this device lacks these.
  const defaults = { head_starts: known.sides.map(() => 0), amended_after: 0 };
  // The game's rules read this object, so they follow a new target at once.
  Object.assign(config.options, known.options);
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
    this.sideRules = sideRules(config.side_score_range);
    /** Those that the page has boxes for. The state has anyone who joined since, too. */
    this.sides = this.state.sides;
    this.seats = this.sides.flatMap((side) => side.seats);
    this.store = new Store(config.match, {
      title: config.title,
      names: this.seats.map((seat) => seat.name),
      sides: this.sides.map((side) => side.name),
      fields: { ...rules.fields, ...this.sideRules.fields },
    });
    this.outbox = new Outbox(this.store, config);
  }

  start() {
    // Names, symbols and options are part of the page. Whatever is typed survives the reload.
    const inPage = () => [this.state.sides, config.options];
    const printed = structuredClone(inPage());
    const reloadIfOutdated = () => same(inPage(), printed) || reloadIfReachable();
    this.store.addEventListener("change", () => this.render());
    document.addEventListener("live:update", () => {
      this.state = serverState();
      reloadIfOutdated();
      this.render();
    });
    document.addEventListener("live:state", ({ detail: up }) => up && reloadIfOutdated());
    document.addEventListener("click", ({ target }) => {
      const button = target.closest("[data-pad]");
      if (button) ACTIONS[button.dataset.pad](this, Number(button.value));
    });
    // A refusal that came while another dialog was open gets its turn, after that one's answer.
    document.addEventListener("close", () => setTimeout(() => keepAsking(this)), true);
    document.body.dataset.singleTap = "";
    if (document.getElementById("sitting-out")) {
      startSittingOut(this);
      startSideScores(this);
    }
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
    const sheet = correction ?? draft ?? { number: this.#next, entries: this.#usualBlanks };
    const bySides = hasSideScores(sheet.entries);
    // Someone may have joined since it was begun.
    const entries = this.blanks(bySides).map((blank, at) => sheet.entries[at] ?? blank);
    return { sitsOut: {}, ...sheet, entries, bySides, correcting: correction !== null };
  }

  get #next() {
    const last = this.#waiting.findLast(({ action }) => action === "record");
    return (last?.number ?? this.rounds.length) + 1;
  }

  /** @param {boolean} bySides whether there is one score for each side */
  blanks(bySides) {
    return bySides ? this.sides.map(this.sideRules.blank) : this.seats.map(this.rules.blank);
  }

  /** A new round is entered in the same way as the one before it. */
  get #usualBlanks() {
    const last = this.ownRounds.at(-1)?.scores ?? [];
    return this.blanks(hasSideScores(last) && !areTotals(last));
  }

  /** @param {object[]} items a round's facts or entries @returns {Rules} */
  rulesFor(items) {
    return hasSideScores(items) ? this.sideRules : this.rules;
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
    const {
      status,
      overtime,
      head_starts: headStarts,
      amended_after: amendedAfter,
      gone,
    } = this.state;
    if (this.closed || this.store.kept.outbox.length === 0) return { status, overtime };
    const scores = this.rounds.map((round) => this.sideScores(round.scores));
    const { stoppedAfter } = this.decisions;
    return this.rules.outcome(scores, {
      headStarts,
      stoppedAfter,
      amendedAfter,
      cut: config.cut,
      gone,
    });
  }

  get over() {
    return this.closed || this.outcome.status !== "playing";
  }

  /** The seats with no part in the round on the sheet. */
  get resting() {
    const [{ sitsOut }, absent] = [this.sheet, this.absent];
    return [...this.seats.keys()].filter((at) => sitsOut[at] ?? absent.includes(at));
  }

  /** The seats that are not expected in it: withdrawn, not in a playoff, or not in it before. */
  get absent() {
    const { correcting, number } = this.sheet;
    const earlier = correcting && this.rounds[number - 1]?.scores;
    if (earlier) return [...this.seats.keys()].filter((at) => satOut(this.#ofSeat(earlier, at)));
    if (this.store.kept.outbox.length === 0) return this.state.sitting_out;
    const { playoff } = this.outcome;
    return this.state.sides
      .filter((_side, at) => this.state.gone.includes(at) || (playoff && !playoff.includes(at)))
      .flatMap((side) => side.seats.map((seat) => seat.position));
  }

  /** The item that a seat has in a round: its own, or its side's. */
  #ofSeat(items, at) {
    return items[hasSideScores(items) ? Math.floor(at / this.sides[0].seats.length) : at];
  }

  /** The entries of the sheet that stay empty: those of resting seats, or of their sides. */
  get skipped() {
    const { resting } = this;
    if (!this.sheet.bySides) return resting;
    const rests = (at) => this.sides[at].seats.every((seat) => resting.includes(seat.position));
    return [...this.sides.keys()].filter(rests);
  }

  get facts() {
    const [{ entries }, skipped] = [this.sheet, this.skipped];
    const { toFacts } = this.rulesFor(entries);
    return entries.map((entry, at) => (skipped.includes(at) ? {} : toFacts(entry)));
  }

  get problems() {
    const [{ entries }, skipped] = [this.sheet, this.skipped];
    const { problems, toFacts, blank } = this.rulesFor(entries);
    const typed = entries.map((entry, at) => toFacts(skipped.includes(at) ? blank() : entry));
    return problems(typed).filter(({ seat }) => !skipped.includes(seat));
  }

  /** A round as short text, for each seat. @param {object[]} items */
  summaries(items) {
    const { summary } = this.rulesFor(items);
    const facts = this.seats.map((_seat, at) => this.#ofSeat(items, at));
    return facts.map((counted) => (satOut(counted) ? "–" : summary(counted)));
  }

  /**
   * @param {(key: string) => ((key: string) => void) | undefined} actionFor a hardware key
   * @param {boolean} bySides which kind of sheet it is for
   */
  onKey(actionFor, bySides = false) {
    document.addEventListener("keydown", (event) => {
      if (this.sheet.bySides !== bySides || event.defaultPrevented) return;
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

  /** @param {object[]} facts a round's, which may be from before someone joined */
  sideScores(facts) {
    const { sides } = this.state;
    const score = (counted) => (satOut(counted) ? 0 : this.rulesFor(facts).score(counted));
    if (hasSideScores(facts)) return sides.map((_side, at) => score(facts[at]));
    return bySide(sides, facts).map((side) => sum(side.map(score)));
  }

  /** @param {object[][]} rounds */
  totals(rounds) {
    return addUp(
      this.state.head_starts,
      rounds.map((facts) => this.sideScores(facts)),
    );
  }

  /**
   * @param {(entries: object[], sitsOut: Record<number, boolean>) => void} change
   * @param {object | null} cursor where that leaves it
   */
  edit(change, cursor) {
    const { number, entries, sitsOut, correcting } = this.sheet;
    change(entries, sitsOut);
    const untouched = same([entries, sitsOut], [this.#usualBlanks, {}]);
    this.#correctedAt = -Infinity;
    this.store.update((kept) => {
      if (correcting) Object.assign(kept.correction, { entries, sitsOut, cursor, edited: true });
      else
        Object.assign(kept, {
          cursor,
          draft: untouched ? null : { number, entries, sitsOut },
        });
    });
  }

  async save() {
    const { sheet } = this;
    const { number, correcting, seen, bySides } = sheet;
    // A second Enter finds an empty sheet, or after a correction the round that was waiting.
    if (!correcting && !this.store.kept.draft) return;
    if (!correcting && performance.now() - this.#correctedAt < DOUBLE_TAP) return;
    const [problem] = this.problems;
    if (problem) {
      this.strict = true;
      announce(`${(bySides ? this.sides : this.seats)[problem.seat].name}: ${problem.message}`);
      this.#tell("problem", problem);
      return this.render();
    }
    const scores = this.facts;
    const played = bySide(this.sides, scores)
      .map((side) => side.filter((facts) => !satOut(facts)))
      .filter((side) => side.length > 0);
    // The server asks about a correction, since it alone knows what else would change.
    const odd = correcting || bySides ? [] : this.rules.warnings(played);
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
    this.#tell("render");
    keepAsking(this);
  }

  /** A game's keys hear only of sheets with an entry for each seat. */
  #tell(type, detail) {
    const name = this.sheet.bySides ? `sides:${type}` : type;
    this.dispatchEvent(new CustomEvent(name, { detail }));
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
    this.#tell("begin");
  }
}
