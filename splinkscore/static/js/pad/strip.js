// @ts-check
/** The strip of rounds: those stored, those on their way, and those that wait for a decision. */

import { element } from "../dom.js";
import { _, signed } from "../text.js";
import { markOverflow } from "./overflow.js";
import { fold } from "./parked.js";
import { areTotals, bySide, hasSideScores, satOut } from "./rounds.js";

const SCORES_ON_A_CHIP = 4;
const strip = /** @type {HTMLElement} */ (document.getElementById("rounds"));
const markEnds = markOverflow(strip, strip.parentElement ?? strip);
let drawn = "";

/** @typedef {{kind: string, n: number, scores: (number | null)[], value: number, chosen?: boolean}} Chip */

/** @param {Chip} chip */
function drawChip({ kind, n, scores, value, chosen }) {
  const parked = kind === "parked";
  const label = {
    stored: _("Round %(n)s", { n }),
    totals: _("Final totals"),
    unsent: _("Round %(n)s · unsent", { n }),
    parked: _("Round %(n)s · not saved", { n }),
  }[kind];
  const shown =
    scores.length <= SCORES_ON_A_CHIP ? scores.map((s) => (s === null ? "–" : signed(s))) : [];
  const button = element(
    "button",
    {
      type: "button",
      class: `button ${kind}`,
      value,
      disabled: kind === "totals",
      "data-round": n,
      "data-pad": parked ? "decide" : "correct",
      "aria-pressed": !parked && String(chosen),
    },
    element("span", { class: "unseen" }, parked ? _("Decide on") : _("Correct")),
    element("small", {}, label ?? ""),
    element("span", {}, ...shown.map((text, side) => element("b", { "data-tone": side }, text))),
  );
  return element("li", {}, button);
}

/**
 * Null for a side that had no part in the round.
 * @param {import("./pad.js").Pad} pad
 * @param {object[]} items
 */
function scoresOf(pad, items) {
  const { sides } = pad.state;
  const played = (/** @type {number} */ at) =>
    !(hasSideScores(items) ? [items[at]] : bySide(sides, items)[at]).every((item) => satOut(item));
  /** @type {number[]} */
  const scores = pad.sideScores(items);
  return scores.map((score, at) => (played(at) ? score : null));
}

/** @param {import("./pad.js").Pad} pad */
export function drawStrip(pad) {
  const { correction, parked } = pad.store.kept;
  /** @type {Chip[]} */
  const chips = pad.rounds.map(({ scores, unsent }, at) => ({
    kind: unsent ? "unsent" : areTotals(scores) ? "totals" : "stored",
    n: at + 1,
    scores: scoresOf(pad, scores),
    value: at + 1,
    chosen: correction?.number === at + 1,
  }));
  for (const [value, { items }] of parked.entries()) {
    for (const { number: n, scores } of fold(items)) {
      if (scores.length) chips.push({ kind: "parked", n, scores: scoresOf(pad, scores), value });
    }
  }
  if (JSON.stringify(chips) === drawn) return;
  drawn = JSON.stringify(chips);
  const hint = element("li", { class: "soft small" }, _("Saved rounds appear here."));
  strip.replaceChildren(...(chips.length ? chips.map(drawChip) : [hint]));
  const chosen = strip.querySelector("[aria-pressed=true]");
  if (chosen) chosen.scrollIntoView({ block: "nearest", inline: "center" });
  else strip.scrollLeft = strip.scrollWidth;
  markEnds();
}
