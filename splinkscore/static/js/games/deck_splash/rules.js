/** Deck Splash's arithmetic, repeated so that a pad works with no network. Python has the last word. */

import { addUp, levelAt, rank } from "../../pad/places.js";
import { sum } from "../../pad/rounds.js";
import { _ } from "../../text.js";

/**
 * @param {{rounds: number, laps: number}} options
 * @param {{cards: {card: string, value: number, copies: number}[], joker_penalty: number}} limits
 */
export function deckSplashRules(options, limits) {
  const deck = new Map(limits.cards.map((entry) => [entry.card, entry]));
  const penalty = (facts) => facts.jokers_given * limits.joker_penalty;

  function fault({ card }, seats) {
    if (!card) return _("Choose a card.");
    const count = seats.filter((seat) => seat.card === card).length;
    const { copies } = deck.get(card);
    const details = { copies, face: card, count };
    return (
      count > copies &&
      _("The deck has only %(copies)s of the card %(face)s, not %(count)s.", details)
    );
  }

  return {
    fields: { card: _("Card"), jokers_given: _("Jokers given") },
    blank: () => ({ card: null, jokers_given: 0 }),
    toEntry: (facts) => ({ ...facts }),
    toFacts: (entry) => ({ ...entry }),
    score: (facts) => (deck.get(facts.card)?.value ?? 0) + penalty(facts),
    summary: (facts) => (penalty(facts) ? `${facts.card} + ${penalty(facts)}` : facts.card),
    problems: (seats) =>
      seats
        .map((facts, seat) => ({ seat, field: "card", message: fault(facts, seats) }))
        .filter((problem) => problem.message),
    warnings(sides) {
      const n = sum(sides.flat().map((facts) => facts.jokers_given));
      const most = deck.get("JOKER").copies * options.laps;
      return n > most
        ? [_("%(n)s Jokers given away is more than this many turns allow.", { n })]
        : [];
    },
    outcome(rounds, { headStarts, stoppedAfter, cut, gone }) {
      const last = Math.min(options.rounds, stoppedAfter ?? Infinity);
      if (rounds.length < last && headStarts.length - gone.length > 1) return { status: "playing" };
      const merits = addUp(headStarts, rounds.slice(0, last)).map((total) => -total);
      const level = [1, cut].some((line) => levelAt(line, rank(merits, gone)).length > 0);
      return { status: level && cut !== 0 ? "tiebreak" : "finished" };
    },
  };
}
