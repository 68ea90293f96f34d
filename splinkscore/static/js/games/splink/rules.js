/** SPLINK's arithmetic, repeated here so that a pad works with no network. Python has the last word. */

import { addUp, levelAt, rank, separate } from "../../pad/places.js";
import { sum } from "../../pad/rounds.js";
import { _ } from "../../text.js";

export const STACK_SIZE = 10;

/**
 * @param {{target: number, round_limit: number | null}} options
 * @param {{copies: object, costs: object, deck: number, points: number, step: number,
 *   dearest: number[]}} limits
 */
export function splinkRules(options, limits) {
  const most = limits.dearest.at(-1);
  const whole = (text) => (text === "" ? null : Number(text));
  const deduction = (facts) =>
    facts.stack ? sum(facts.stack.map((face) => limits.costs[face])) : facts.deduction;

  function pointsFault({ points }) {
    if (points === null) return _("Enter the pile count. 0 is fine.");
    return points > limits.points && _("A pile count is at most %(n)s.", { n: limits.points });
  }

  function stackFault(stack) {
    if (stack.length > STACK_SIZE) return _("A Stack has at most %(n)s cards.", { n: STACK_SIZE });
    const face = stack.find((f) => stack.filter((other) => other === f).length > limits.copies[f]);
    return (
      face && _("A deck has only %(n)s of the card %(face)s.", { n: limits.copies[face], face })
    );
  }

  function calledFault(called) {
    if (called === null) return _("Enter the deduction, or SPLINK!");
    if (called > most) return _("A deduction is at most %(n)s.", { n: most });
    return called % limits.step > 0 && _("It must be a multiple of %(n)s.", { n: limits.step });
  }

  function deckFault(facts) {
    const left = facts.stack?.length ?? limits.dearest.findIndex((cost) => cost >= facts.deduction);
    return (
      facts.points <= limits.points &&
      facts.points + left > limits.deck &&
      _("That is more than the %(n)s cards in a deck.", { n: limits.deck })
    );
  }

  const leftFault = (facts) =>
    (facts.stack ? stackFault(facts.stack) : calledFault(facts.deduction)) || deckFault(facts);

  return {
    deduction,
    fields: { points: _("Piles"), deduction: _("Deduct"), stack: _("Cards left") },
    blank: () => ({ points: "", deduction: "", stack: null }),
    toEntry: (facts) => ({
      points: String(facts.points),
      deduction: String(facts.stack?.length ? "" : deduction(facts)),
      stack: facts.stack?.length ? facts.stack : null,
    }),
    toFacts: ({ points, deduction: called, stack }) =>
      stack
        ? { points: whole(points), stack }
        : { points: whole(points), deduction: whole(called) },
    score: (facts) => facts.points - deduction(facts),
    summary: (facts) => `${facts.points}${deduction(facts) ? ` − ${deduction(facts)}` : ""}`,

    problems: (seats) =>
      [
        ...seats.map((facts, seat) => ({ seat, field: "points", message: pointsFault(facts) })),
        ...seats.map((facts, seat) => ({ seat, field: "deduction", message: leftFault(facts) })),
      ].filter((problem) => problem.message),

    warnings(sides) {
      const out = sides.filter((side) => side.every((facts) => deduction(facts) === 0)).length;
      if (out === 0) {
        return [_("No side is out. That happens only when the table is stuck or time is up.")];
      }
      return out > 1 ? [_("More than one side is out. A round usually stops at the first.")] : [];
    },

    outcome(rounds, { headStarts, stoppedAfter, amendedAfter, cut, gone }) {
      if (headStarts.length - gone.length < 2) return { status: "finished" };
      let due = false;
      for (let n = 1; n <= rounds.length; n++) {
        const totals = addUp(headStarts, rounds.slice(0, n));
        const ranks = rank(totals, gone);
        due ||= totals[ranks.indexOf(1)] >= options.target;
        due ||= n === options.round_limit || n === stoppedAfter;
        if (n < Math.min(amendedAfter, rounds.length)) continue;
        const decided = cut === 0 || levelAt(1, ranks).length === 0;
        if (due && decided) return playOff(ranks, rounds.slice(n), cut);
      }
      return { status: "playing", overtime: due };
    },
  };
}

function playOff(ranks, [scores, ...later], cut) {
  const level = levelAt(cut, ranks);
  if (level.length === 0) return { status: "finished" };
  if (!scores) return { status: "playing", overtime: true, playoff: level };
  return playOff(separate(ranks, level, scores), later, cut);
}
