// @ts-check
/**
 * The sheet and keys for a table that adds up in its head: one score for each side, in any game.
 * @typedef {import("./pad.js").Pad} Pad
 * @typedef {{side_score: number | null}} Facts
 * @typedef {{side: number, fresh?: boolean, moved?: boolean}} Cursor
 *   `fresh` says that the next digit replaces what the box holds
 */

import { showDialog } from "../dialog.js";
import { _, number } from "../text.js";
import { same } from "./store.js";

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {[number, number]} range the least and the most that a side can score */
export function sideRules([least, most] = [0, 0]) {
  /** @param {Facts} facts */
  function fault({ side_score: score }) {
    if (score === null) return _("Enter the score. 0 is fine.");
    const details = { least: number(least), most };
    return (score < least || score > most) && _("A score is from %(least)s to %(most)s.", details);
  }
  return {
    most,
    least,
    fields: { side_score: _("Score") },
    blank: () => ({ side_score: "" }),
    toEntry: (/** @type {Facts} */ facts) => ({ side_score: String(facts.side_score) }),
    toFacts: (/** @type {{side_score: string}} */ { side_score: text }) => ({
      side_score: /\d/.test(text) ? Number(text) || 0 : null,
    }),
    score: (/** @type {Facts} */ facts) => facts.side_score ?? 0,
    summary: (/** @type {Facts} */ facts) => _("side: %(n)s", { n: number(facts.side_score ?? 0) }),
    problems: (/** @type {Facts[]} */ sides) =>
      sides
        .map((facts, seat) => ({ seat, field: "side_score", message: fault(facts) }))
        .filter((problem) => problem.message),
  };
}

/** Changes the sheet between a score for each player and one for each side. @param {Pad} pad */
async function switchSheet(pad) {
  /** @type {HTMLDialogElement} */ (part("menu")).close();
  const { entries, bySides, correcting } = pad.sheet;
  if (!correcting && !same(entries, pad.blanks(bySides))) {
    const choices = { no: _("Go back"), yes: _("Clear them") };
    if ((await showDialog(_("Clear the numbers typed so far?"), [], choices)) !== "yes") return;
  }
  pad.edit((sheet) => sheet.splice(0, sheet.length, ...pad.blanks(!bySides)), null);
  pad.begin();
}

/** @param {Pad} pad */
export function startSideScores(pad) {
  const boxes = [...document.querySelectorAll("button[data-side]")];
  const playing = () => [...boxes.keys()].filter((at) => !pad.skipped.includes(at));
  const typed = (/** @type {number} */ at) => pad.sheet.entries[at].side_score;
  const faultOf = (/** @type {number} */ at) => pad.problems.find(({ seat }) => seat === at);

  /** @returns {Cursor} */
  function cursor() {
    const [sides, kept] = [playing(), /** @type {Cursor | null} */ (pad.cursor)];
    if (kept && sides.includes(kept.side)) return kept;
    return { side: sides.find((at) => typed(at) === "") ?? sides[0] ?? 0, fresh: true };
  }

  /** @param {number} side @param {boolean} moved whether the pad went there by itself */
  function select(side, moved = false) {
    pad.cursor = { side, fresh: true, moved };
    boxes[side].scrollIntoView({ block: "nearest" });
  }

  /** @param {string} text */
  function write(text) {
    const { side } = cursor();
    pad.edit((entries) => Object.assign(entries[side], { side_score: text }), { side });
  }

  function moveOn(moved = false) {
    const [{ side }, sides] = [cursor(), playing()];
    const next = sides.find((at) => at > side) ?? sides.find((at) => typed(at) === "");
    select(faultOf(side) ? side : (next ?? side), moved);
  }

  /** @param {string} key */
  function type(key) {
    const { side, fresh } = cursor();
    const text = ((fresh ? "" : typed(side)) + key).replace(/^(-?)0(?=\d)/, "$1");
    write(text.slice(0, text.startsWith("-") ? 4 : 3));
    return Number(text);
  }

  /** @type {Record<string, (key: string) => void>} */
  const keys = {
    digit(key) {
      const longer = type(key) * 10;
      // If no other digit could follow, there is no need to tap Next.
      const { least, most } = pad.sideRules;
      if ((!longer || longer < least || longer > most) && !faultOf(cursor().side)) moveOn(true);
    },
    minus() {
      const { side, fresh } = cursor();
      const text = fresh ? "" : typed(side);
      write(text.startsWith("-") ? text.slice(1) : `-${text}`);
    },
    erase() {
      const { side } = cursor();
      if (typed(side)) write(typed(side).slice(0, -1));
      else select(playing().findLast((at) => at < side) ?? side);
    },
    next: () => (cursor().moved ? select(cursor().side) : moveOn()),
  };

  function draw() {
    const [{ side: current, fresh }, { skipped, problems }] = [cursor(), pad];
    const shown = problems.filter(
      ({ seat }) => pad.strict || (/\d/.test(typed(seat)) && (seat !== current || !fresh)),
    );
    boxes.forEach((box, at) => {
      const out = skipped.includes(at);
      box.querySelector(".typed")?.replaceChildren(out ? "–" : typed(at).replace("-", "−"));
      box.toggleAttribute("disabled", out);
      box.setAttribute("aria-current", String(at === current));
      box.classList.toggle(
        "wrong",
        shown.some(({ seat }) => seat === at),
      );
    });
    const fault = shown.find(({ seat }) => seat === current) ?? shown[0];
    const done = problems.length === 0 && !pad.sheet.correcting;
    const asking = done ? _("Check the totals, then save") : pad.sides[current].name;
    part("prompt").textContent = fault ? fault.message : asking;
    part("prompt").dataset.tone = String(current % 8);
    part("prompt").classList.toggle("red", Boolean(fault));
  }

  for (const [at, box] of boxes.entries()) box.addEventListener("click", () => select(at));
  for (const key of document.querySelectorAll("button[data-side-key]")) {
    const press = keys[key.getAttribute("data-side-key") ?? ""];
    key.addEventListener("click", () => press(key.getAttribute("value") ?? ""));
  }
  /** @type {Record<string, (key: string) => void>} */
  const hardware = {
    "-": keys.minus,
    Backspace: keys.erase,
    Enter: () => (cursor().side === playing().at(-1) ? pad.save() : moveOn()),
  };
  pad.onKey((key) => (/^\d$/.test(key) ? type : hardware[key]), true);
  part("switch-sheet").addEventListener("click", () => switchSheet(pad));
  pad.addEventListener("sides:render", draw);
  pad.addEventListener("sides:problem", () => select(pad.problems[0].seat));
}
