// @ts-check
/**
 * What to ask about each kind of refusal. A choice is its label, and what is sent after it.
 * Whatever is sent again says what was shown here, so that it cannot undo a still newer change.
 *
 * @typedef {import("./pad.js").Pad} Pad
 * @typedef {import("./store.js").Item} Item
 * @typedef {[label: string, outcome?: (kept: import("./store.js").Kept) => Item[]]} Choice
 * @typedef {{heading: string, body: (Node | string)[], choices: Record<string, Choice>}} Question
 */

import { element } from "../dom.js";
import { versionShown } from "../live.js";
import { _, number } from "../text.js";
import { describe, table } from "./listing.js";
import { renumber } from "./parked.js";

/**
 * @param {Pad} pad
 * @param {Item[]} items the first was refused
 * @param {import("./server.js").Answer} refusal
 * @returns {Question}
 */
export function question(pad, items, refusal) {
  const [{ action, number: n }] = items;
  const { status, rounds, stopped_after: stopped } = pad.state;
  const clash = ["round_taken", "round_changed"].includes(refusal.code ?? "") && rounds[n - 1];
  const stoppable = status === "playing" && stopped === null;
  let asked;
  if (refusal.code === "unusual") asked = unusual(pad, items, refusal.questions ?? []);
  else if (clash) asked = twoVersions(pad, items);
  else if (refusal.code === "moved_on" && action === "stop" && stoppable) {
    asked = lateEnding(pad, items);
  } else asked = notSaved(pad, items, refusal);
  return {
    ...asked,
    choices: { ...asked.choices, later: asked.choices.later ?? [_("Decide later")] },
  };
}

/** @param {Pad} pad @param {Item[]} items @param {string[]} questions @returns {Question} */
function unusual(pad, [item, ...rest], questions) {
  const changing = ["correct", "undo"].includes(item.action);
  const confirm = () => [{ ...item, confirm: true }, ...rest];
  return {
    heading: changing ? _("Change round %(n)s?", { n: item.number }) : _("Is that right?"),
    body: changing ? questions : [...questions, describe(item, pad.store.about)],
    choices: {
      confirm: [changing ? _("Yes, change it") : _("Yes, save it"), confirm],
      discard: [changing ? _("No, leave it as it was") : _("Discard it"), () => rest],
    },
  };
}

/** @param {Pad} pad @param {Item[]} items @returns {Question} */
function twoVersions(pad, items) {
  const [item, ...rest] = items;
  const n = item.number;
  const seen = pad.state.rounds[n - 1];
  const undoing = item.action === "undo";
  const why =
    item.action === "record"
      ? _("Another device saved this round first, with other numbers. Which stands?")
      : _("Round %(n)s was changed on another device meanwhile.", { n });
  const versions = comparison(
    [_("Already saved"), undoing ? _("What I undid") : _("Mine")],
    pad.store.about.names,
    [pad.summaries(seen), pad.summaries((undoing && item.seen) || item.scores)],
  );
  /** @type {Item} */
  const mine = { ...item, action: undoing ? "undo" : "correct", seen, confirm: false };
  return {
    heading: _("Two versions of round %(n)s", { n }),
    body: [why, versions, ...behind(rest)],
    choices: {
      discard: [_("Keep the saved one"), () => rest],
      mine: [undoing ? _("Undo it anyway") : _("Use mine"), () => [mine, ...rest]],
      ...asNext(pad, items),
    },
  };
}

/** @param {Pad} pad @param {Item[]} items @returns {Question} */
function lateEnding(pad, [item, ...rest]) {
  const now = pad.state.rounds.length;
  const basis = { rounds: now, totals: pad.totals(pad.state.rounds) };
  const then = item.basis?.totals;
  const why = _("You ended it after round %(n)s, but another device has changed it since.", {
    n: item.number,
  });
  const totals = comparison(
    then ? [_("Then"), _("Now")] : [_("Now")],
    pad.state.sides.map((/** @type {{name: string}} */ side) => side.name),
    (then ? [then, basis.totals] : [basis.totals]).map((column) => column.map(number)),
  );
  const stop = () => [{ ...item, number: now, basis }, ...rest];
  return {
    heading: _("Still end the match?"),
    body: [why, totals],
    choices: {
      discard: [_("Play on"), () => rest],
      stop: [_("End it after round %(n)s", { n: now }), stop],
    },
  };
}

/** @param {Pad} pad @param {Item[]} items @param {import("./server.js").Answer} refusal */
function notSaved(pad, items, refusal) {
  const [item] = items;
  // A match that is over would refuse each further round in the same words.
  const over = pad.state.status !== "playing" && item.action === "record";
  const refused = over ? items.filter(({ action }) => action !== "correct") : [item];
  const rest = items.filter((other) => !refused.includes(other));
  const count = refused.length;
  const moved = asNext(pad, items);
  const worthRetrying = !moved && refusal.version !== versionShown();
  /** @type {Record<string, Choice>} */
  const choices = { later: [_("Keep it on this device")], ...moved };
  if (worthRetrying) choices.retry = [_("Try again"), () => items];
  choices.discard = [
    count > 1 ? _("Discard all %(count)s", { count }) : _("Discard it"),
    () => rest,
  ];
  return {
    heading: item.scores.length
      ? _("Round %(n)s is not saved", { n: item.number })
      : _("That is not saved"),
    body: [
      refusal.detail ?? "",
      ...refused.map((each) => describe(each, pad.store.about)),
      ...behind(rest),
    ],
    choices,
  };
}

/** @param {Pad} pad @param {Item[]} items @returns {Record<string, Choice> | null} */
function asNext(pad, items) {
  const next = pad.state.rounds.length + 1;
  const [{ action, number: n }] = items;
  if (action !== "record" || pad.state.status !== "playing" || next === n) return null;
  return {
    next: [_("Save mine as round %(next)s", { next }), (kept) => renumber(items, next, kept)],
  };
}

/** @param {Item[]} rest */
const behind = (rest) =>
  rest.length ? [_("What you entered after it is kept, and follows.")] : [];

/** @param {string[]} headings @param {string[]} names @param {string[][]} columns */
function comparison(headings, names, columns) {
  return table(
    headings,
    names.map((name, at) => {
      const texts = columns.map((column) => column[at]);
      const mark = new Set(texts).size > 1 ? "mark" : "span";
      return [name, texts.map((text) => element(mark, {}, text))];
    }),
  );
}
