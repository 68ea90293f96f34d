// @ts-check
/** The strip of rounds: those stored, those on their way, and those that wait for a decision. */

import { element } from "../dom.js";
import { _, signed } from "../text.js";
import { markOverflow } from "./overflow.js";
import { fold } from "./parked.js";
import { areTotals } from "./rounds.js";

const SCORES_ON_A_CHIP = 4;
const strip = /** @type {HTMLElement} */ (document.getElementById("rounds"));
const markEnds = markOverflow(strip, strip.parentElement ?? strip);
let drawn = "";

/** @typedef {{kind: string, n: number, scores: number[], value: number, chosen?: boolean}} Chip */

/** @param {Chip} chip */
function drawChip({ kind, n, scores, value, chosen }) {
  const parked = kind === "parked";
  const label = {
    stored: _("Round %(n)s", { n }),
    totals: _("Final totals"),
    unsent: _("Round %(n)s · unsent", { n }),
    parked: _("Round %(n)s · not saved", { n }),
  }[kind];
  const shown = scores.length <= SCORES_ON_A_CHIP ? scores : [];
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
    element("span", {}, ...shown.map((s, side) => element("b", { "data-tone": side }, signed(s)))),
  );
  return element("li", {}, button);
}

/** @param {import("./pad.js").Pad} pad */
export function drawStrip(pad) {
  const { correction, parked } = pad.store.kept;
  /** @type {Chip[]} */
  const chips = pad.rounds.map(({ scores, unsent }, at) => ({
    kind: unsent ? "unsent" : areTotals(scores) ? "totals" : "stored",
    n: at + 1,
    scores: pad.sideScores(scores),
    value: at + 1,
    chosen: correction?.number === at + 1,
  }));
  for (const [value, { items }] of parked.entries()) {
    for (const { number: n, scores } of fold(items)) {
      if (scores.length) chips.push({ kind: "parked", n, scores: pad.sideScores(scores), value });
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
