/** Puts a refused round to the scorekeeper. Nothing is dropped until they say so. */

import { ask } from "../ask.js";
import { dialogIsOpen, element, newId } from "../dom.js";
import { _ } from "../text.js";
import { satOut } from "./ledger.js";

/** @param {import("./pad.js").Pad} pad */
export async function decide(pad) {
  const [parked] = pad.store.kept.parked;
  if (!parked || dialogIsOpen()) return;
  const [item] = parked.items;
  const choice = await question(pad, item, parked.refusal);
  if (!choice || choice === "later") return;
  pad.store.update((kept) => {
    if (kept.parked[0]?.items[0].submission !== item.submission) return;
    const { items } = kept.parked.shift();
    kept.outbox.push(...OUTCOMES[choice](items, pad.state.rounds.length + 1));
  });
  pad.outbox.flush();
  decide(pad);
}

const OUTCOMES = {
  retry: (items) => items,
  confirm: ([first, ...rest]) => [{ ...first, confirm: true }, ...rest],
  insist: ([first, ...rest]) => [{ ...first, seen: undefined }, ...rest],
  mine: ([first, ...rest]) => [
    { ...first, action: "correct", submission: newId(), confirm: false },
    ...rest,
  ],
  next: (items, next) =>
    items.map((item) =>
      item.number < items[0].number
        ? item
        : { ...item, number: item.number + next - items[0].number, submission: newId() },
    ),
  discard([first, ...rest]) {
    if (first.action !== "record") return rest;
    // Changes to the discarded round must not fall on the one that stands in its place.
    const again = rest.findIndex((i) => i.action === "record" && i.number === first.number);
    return rest.filter((item, at) => item.number !== first.number || (again >= 0 && at >= again));
  },
};

function question(pad, item, refusal) {
  const [n, next] = [item.number, pad.state.rounds.length + 1];
  const theirs = pad.state.rounds[n - 1];
  const movable = item.action === "record" && pad.state.status === "playing" && next !== n;
  const asNext = movable && { next: _("Save mine as round %(next)s", { next }) };
  const later = _("Decide later");

  if (refusal.code === "unusual") {
    return ask(_("Change round %(n)s?", { n }), refusal.questions, {
      confirm: _("Yes, change it"),
      discard: _("No, leave it as it was"),
    });
  }
  if (refusal.code === "round_changed" && theirs) {
    const undoing = item.action === "undo";
    const columns = [
      [_("Saved now"), theirs],
      undoing ? [_("What I undid"), item.seen] : [_("Mine"), item.scores],
    ];
    return ask(
      _("Two versions of round %(n)s", { n }),
      [refusal.detail, comparison(pad, columns)],
      {
        discard: _("Keep the saved one"),
        insist: undoing ? _("Undo it anyway") : _("Use mine"),
        later,
      },
    );
  }
  if (refusal.code === "round_taken" && theirs) {
    const columns = [
      [_("Already saved"), theirs],
      [_("Mine"), item.scores],
    ];
    const why = _("Another device saved this round first, with other numbers. Which stands?");
    return ask(_("Two versions of round %(n)s", { n }), [why, comparison(pad, columns)], {
      discard: _("Keep the saved one"),
      mine: _("Use mine"),
      ...asNext,
      later,
    });
  }
  const scores = item.scores.length ? [comparison(pad, [[_("Mine"), item.scores]])] : [];
  const heading = scores.length ? _("Round %(n)s is not saved", { n }) : _("That is not saved");
  return ask(heading, [refusal.detail, ...scores], {
    later: _("Keep it on this device"),
    ...(asNext || { retry: _("Try again") }),
    discard: _("Discard it"),
  });
}

function comparison(pad, columns) {
  const row = (seat) => {
    const texts = columns
      .map(([, scores]) => scores[seat.position])
      .map((facts) => (satOut(facts) ? "–" : pad.rules.summary(facts)));
    const mark = new Set(texts).size > 1 ? "mark" : "span";
    const cells = texts.map((text) => element("td", {}, element(mark, {}, text)));
    return element("tr", {}, element("th", { scope: "row", class: "words" }, seat.name), ...cells);
  };
  const headings = columns.map(([heading]) => element("th", { scope: "col" }, heading));
  return element(
    "table",
    { class: "data" },
    element("thead", {}, element("tr", {}, element("td"), ...headings)),
    element("tbody", {}, ...pad.seats.map(row)),
  );
}
