/** Draws the parts of a pad that are the same for every game. */

import { element, part } from "../dom.js";
import { _, ngettext, number, signed } from "../text.js";
import { drawLeftOver, matchesKept, unsent } from "./listing.js";
import { markOverflow } from "./overflow.js";
import { drawStrip } from "./strip.js";

const LONGEST_SUMS = 10;

markOverflow(document.querySelector(".sheet"), part("entry"));

/** @param {import("./pad.js").Pad} pad */
export function draw(pad) {
  const { sheet, rounds, over, outcome, closed } = pad;
  const { draft, parked } = pad.store.kept;
  const n = sheet.number;
  const entering = !closed && (sheet.correcting || draft !== null || !over);
  // A correction is to the rounds that count. A new round follows all that were typed here.
  const earlier = (sheet.correcting ? rounds : pad.ownRounds).slice(0, n - 1);

  part("entry").hidden = !entering;
  part("ending").hidden = entering;
  part("heading").textContent = heading(pad, entering);
  part("overtime").hidden = over || !outcome.overtime;
  part("stop").hidden = over || rounds.length === 0 || pad.decisions.stoppedAfter !== null;
  part("save").textContent = sheet.correcting ? _("Save change") : _("Save round %(n)s", { n });
  part("cancel").hidden = !sheet.correcting;
  part("parked").hidden = parked.length === 0 || closed;
  part("undo").hidden = pad.blocked;
  part("undo").disabled = rounds.length === 0 || closed || pad.drawing;

  for (const id of ["sit-out", "switch-sheet"]) part(id)?.toggleAttribute("hidden", !entering);
  for (const each of document.querySelectorAll(".by-seats")) each.hidden = sheet.bySides;
  for (const each of document.querySelectorAll(".by-sides")) each.hidden = !sheet.bySides;
  // Whichever sheet is in front colours the prompt afresh.
  part("prompt").classList.remove("red");
  delete part("prompt").dataset.tone;

  drawEnding(pad);
  drawSums(
    pad.totals(earlier.map((round) => round.scores)),
    pad.sideScores(pad.facts),
    sheet.bySides,
  );
  drawStrip(pad);
  drawNotices(pad, entering && !sheet.correcting && draft && (over || n <= pad.ownRounds.length));
}

function heading(pad, entering) {
  const { correcting, number: n } = pad.sheet;
  if (pad.closed) return pad.outbox.gone ? _("Match gone") : _("Match void");
  if (entering) return correcting ? _("Correct round %(n)s", { n }) : _("Round %(n)s", { n });
  return pad.outcome.status === "tiebreak" ? _("Tiebreak") : _("Match over");
}

function drawEnding(pad) {
  const { gone, trouble } = pad.outbox;
  const sending = pad.store.kept.outbox.length > 0 && !pad.closed;
  const tiebreak = pad.outcome.status === "tiebreak";
  const totals = pad.totals(pad.rounds.map((round) => round.scores));

  part("gone").hidden = !gone;
  if (gone) {
    part("gone-why").textContent = gone.detail;
    Object.assign(part("gone-onward"), { href: gone.onward.url, textContent: gone.onward.label });
  }
  if (pad.closed) drawLeftOver(pad.store.match);
  else part("left-over").hidden = true;
  part("outcome").hidden = sending || Boolean(gone);
  // Not until the result is in, or its panel would push these from under a finger.
  part("afterwards").hidden = tiebreak || Boolean(gone) || (sending && !trouble);
  part("ending-unsent").hidden = !sending || !trouble;
  if (pad.drawing) part("ending-heading").textContent = _("The draw is not sent yet");
  else if (tiebreak) part("ending-heading").textContent = _("Level: the draw needs a connection");
  else part("ending-heading").textContent = _("That was the last round");
  part("ending-totals").replaceChildren(
    ...pad.state.sides.flatMap((side, at) => [
      element("span", { class: "clip" }, side.name),
      element("b", {}, number(totals[at])),
    ]),
  );
}

function drawSums(totals, now, bySides) {
  totals.forEach((before, at) => {
    const sums = part(`${bySides ? "side-" : ""}sums-${at}`);
    if (!sums) return; // someone has joined, and the page is about to reload
    const texts = { before: number(before), now: signed(now[at]), after: number(before + now[at]) };
    for (const [name, text] of Object.entries(texts)) {
      sums.querySelector(`.${name}`).textContent = text;
    }
    sums.classList.toggle("long", Object.values(texts).join("").length > LONGEST_SUMS);
  });
}

function drawNotices(pad, overtaken) {
  const { kept, durable } = pad.store;
  const count = unsent(kept).length;
  const stuck = kept.parked.length > 0 || (count > 0 && pad.outbox.trouble);
  part("overtaken").hidden = !overtaken || kept.parked.length > 0;
  part("fragile").hidden = durable || !stuck;
  part("show-unsent").hidden = matchesKept().length === 0;
  part("unsent").hidden = count === 0;
  part("unsent").textContent = ngettext("%(count)s unsent", "%(count)s unsent", count);
  part("unsent").title = pad.outbox.trouble;
}
