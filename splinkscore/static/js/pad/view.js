/** Draws the parts of a pad that are the same for every game. */

import { element } from "../dom.js";
import { _, ngettext, number, signed } from "../text.js";
import { sum } from "./ledger.js";

const SCORES_ON_A_CHIP = 4;
const part = (id) => document.getElementById(id);
let drawnStrip = "";

/** @param {import("./pad.js").Pad} pad */
export function draw(pad) {
  const { sheet, rounds, over } = pad;
  const { draft, outbox } = pad.store.kept;
  const scores = rounds.map((round) => pad.sideScores(round.scores));
  const n = sheet.number;
  const tiebreak = pad.state.status === "tiebreak";
  const entering = sheet.correcting || draft !== null || !over;

  part("entry").hidden = !entering;
  part("ending").hidden = entering;
  part("outcome").hidden = outbox.length > 0;
  part("ending-unsent").hidden = outbox.length === 0 || !pad.outbox.trouble;
  part("ending-totals").replaceChildren(
    ...pad.state.sides.flatMap((side, at) => [
      element("span", { class: "clip" }, side.name),
      element("b", {}, number(sum(scores.map((round) => round[at])))),
    ]),
  );

  if (sheet.correcting) part("heading").textContent = _("Correct round %(n)s", { n });
  else if (entering) part("heading").textContent = _("Round %(n)s", { n });
  else part("heading").textContent = tiebreak ? _("Tiebreak") : _("Match over");
  // Not until the result is in, or its panel would push these from under a finger.
  part("afterwards").hidden = tiebreak || (outbox.length > 0 && !pad.outbox.trouble);
  part("overtime").hidden = over || !pad.state.overtime;
  part("stop").hidden = over || rounds.length === 0 || pad.state.stopped_after !== null;
  part("save").textContent = sheet.correcting ? _("Save change") : _("Save round %(n)s", { n });
  part("cancel").hidden = !sheet.correcting;
  part("undo").disabled = rounds.length === 0 || pad.state.status === "void";

  drawSums(pad, scores.slice(0, n - 1), pad.sideScores(pad.facts));
  drawStrip(rounds, scores, sheet.correcting && n);
  drawNotices(pad, !sheet.correcting && draft && (over || n <= rounds.length));
}

function drawSums(pad, earlier, now) {
  pad.state.sides.forEach((_side, at) => {
    const before = sum(earlier.map((round) => round[at]));
    const sums = part(`sums-${at}`);
    sums.querySelector(".before").textContent = number(before);
    sums.querySelector(".now").textContent = signed(now[at]);
    sums.querySelector(".after").textContent = number(before + now[at]);
  });
}

function drawStrip(rounds, scores, chosen) {
  const wanted = JSON.stringify([rounds, chosen]);
  if (wanted === drawnStrip) return;
  drawnStrip = wanted;
  const chip = ({ unsent }, at) => {
    const n = at + 1;
    const shown = scores[at].length <= SCORES_ON_A_CHIP ? scores[at] : [];
    const button = element(
      "button",
      {
        type: "button",
        class: unsent ? "button unsent" : "button",
        value: n,
        "data-pad": "correct",
        "aria-pressed": String(n === chosen),
      },
      element("span", { class: "unseen" }, _("Correct")),
      element("small", {}, unsent ? _("Round %(n)s · unsent", { n }) : _("Round %(n)s", { n })),
      element(
        "span",
        {},
        ...shown.map((s, side) => element("b", { "data-tone": side }, signed(s))),
      ),
    );
    return element("li", {}, button);
  };
  const hint = element("li", { class: "soft small" }, _("Saved rounds appear here."));
  const strip = part("rounds");
  strip.replaceChildren(...(rounds.length ? rounds.map(chip) : [hint]));
  strip.children[chosen ? chosen - 1 : strip.children.length - 1]?.scrollIntoView({
    block: "nearest",
  });
}

function drawNotices(pad, overtaken) {
  const { outbox, parked } = pad.store.kept;
  part("parked").hidden = parked.length === 0;
  part("overtaken").hidden = !overtaken || parked.length > 0;
  part("fragile").hidden = pad.store.durable || outbox.length === 0 || !pad.outbox.trouble;
  const unsent = part("unsent");
  unsent.hidden = outbox.length === 0;
  unsent.textContent = ngettext("%(count)s unsent", "%(count)s unsent", outbox.length);
  unsent.title = pad.outbox.trouble;
}
