// @ts-check
/**
 * What the pad's buttons do. Each names its action in `data-pad`, which also gets its value.
 * @typedef {import("./pad.js").Pad} Pad
 */

import { showDialog } from "../dialog.js";
import { versionShown } from "../live.js";
import { _ } from "../text.js";
import { decide as putQuestion } from "./decisions.js";
import { showUnsent as listUnsent } from "./listing.js";
import { satOut } from "./rounds.js";

const menu = /** @type {HTMLDialogElement} */ (document.getElementById("menu"));

/** @param {Pad} pad */
const save = (pad) => pad.save();

/** @param {Pad} pad */
const cancel = (pad) => pad.cancel();

/** @param {Pad} pad */
async function undo(pad) {
  if (!(await leaveCorrection(pad))) return;
  const n = pad.rounds.length;
  const seen = pad.rounds[n - 1].scores;
  const { count, stoppedAfter } = pad.decisions;
  if (count && (stoppedAfter ?? n) === n) {
    // Each item that goes before this one changes the version.
    const basis = pad.store.kept.outbox.length ? scoresNow(pad) : { version: versionShown() };
    const choices = { yes: _("Take it back"), no: _("Keep it") };
    const what = count === 1 && stoppedAfter ? _("Reopen the match?") : _("Undo the last draw?");
    if ((await showDialog(what, [], choices)) === "yes")
      pad.post({ action: "undo_decision", number: count, basis });
    return;
  }
  const why = _("It stops counting. You can restore it from the history.");
  const choices = { yes: _("Undo round %(n)s", { n }), no: _("Keep it") };
  if ((await showDialog(_("Undo the last round?"), [why], choices)) !== "yes") return;
  pad.post({ action: "undo", number: n, seen, basis: { decisions: count } });
}

/** @param {Pad} pad */
async function stop(pad) {
  menu.close();
  if (pad.blocked) return decide(pad, 0);
  if (!(await leaveCorrection(pad))) return;
  const basis = scoresNow(pad);
  const why = [
    _("It is decided on the totals after round %(n)s. A tie for first is then broken.", {
      n: basis.rounds,
    }),
  ];
  if (pad.store.kept.draft) why.push(_("The round that is half typed is discarded."));
  const choices = { yes: _("End the match"), no: _("Play on") };
  if ((await showDialog(_("End the match now?"), why, choices)) === "yes")
    pad.post({ action: "stop", number: basis.rounds, basis });
}

/** @param {Pad} pad */
function scoresNow(pad) {
  const rounds = pad.rounds.map((round) => round.scores);
  return { rounds: rounds.length, totals: pad.totals(rounds) };
}

/** @param {Pad} pad @param {number} number */
async function correct(pad, number) {
  const again = pad.store.kept.correction?.number === number;
  const seen = pad.rounds[number - 1].scores;
  if (pad.closed || !(await leaveCorrection(pad)) || again) return;
  const { blank, toEntry } = pad.rulesFor(seen);
  const entries = seen.map((f) => (satOut(f) ? blank() : toEntry(f)));
  pad.store.update((kept) => {
    kept.correction = { number, entries, seen };
  });
  pad.begin();
}

/** @param {Pad} pad @returns {Promise<boolean>} false if its owner wants to go on with it */
async function leaveCorrection(pad) {
  const { correction } = pad.store.kept;
  if (correction?.edited) {
    const what = _("Discard your change to round %(n)s?", { n: correction.number });
    const choices = { no: _("Go back"), yes: _("Discard it") };
    if ((await showDialog(what, [], choices)) !== "yes") return false;
  }
  if (pad.store.kept.correction) pad.cancel();
  return true;
}

/** @param {Pad} pad @param {number} batch */
function decide(pad, batch) {
  if (!pad.closed) putQuestion(pad, batch);
}

/** @param {Pad} pad */
function showUnsent(pad) {
  menu.close();
  listUnsent(pad.store.match, pad.outbox.trouble);
}

export const ACTIONS = { save, cancel, undo, stop, correct, decide, showUnsent };
