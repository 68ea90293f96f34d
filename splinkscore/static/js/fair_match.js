// @ts-check
/** "Make it fair" on the new-match form: asks the server for teams and head starts. */

import { element } from "./dom.js";
import { fitPlayers } from "./table_size.js";
import { _ } from "./text.js";

const PATIENCE = 8000;
const fold = /** @type {HTMLElement} */ (document.getElementById("fair"));
const form = /** @type {HTMLFormElement} */ (fold.closest("form"));
/** A club's people who need no level. @type {string[]} */
const withRecord = JSON.parse(fold.dataset.withRecord ?? "[]");
/** While true, the head starts are a suggestion, which follows any change to the form. */
let following = false;
/** Goes up with each change, so that an answer about an older form is dropped. */
let asked = 0;

const field = (/** @type {string} */ name) =>
  /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {number} seat */
const nameOf = (seat) => field(`name_${seat}`).value.trim() || field(`name_${seat}`).placeholder;

function showPlayers() {
  const { size, count } = fitPlayers(form);
  fold.querySelectorAll("fieldset").forEach((row, seat) => {
    row.hidden = seat >= count || withRecord.includes(nameOf(seat));
    row.querySelector("legend")?.replaceChildren(nameOf(seat));
  });
  for (const button of fold.querySelectorAll("[value=teams], [value=partners]")) {
    button.toggleAttribute("hidden", size === 1);
  }
}

/** @param {string[]} lines @param {string} [kind] */
function say(lines, kind = "") {
  const notices = lines.map((line) => element("span", { class: `notice ${kind}` }, line));
  fold.querySelector("output")?.replaceChildren(...notices);
}

/** A player's symbol and level move with them. @param {number[]} order */
function reseat(order) {
  const players = order.map((from) =>
    ["name", "symbol", "level"].map((part) => field(`${part}_${from}`).value),
  );
  players.forEach(([name, symbol, level], seat) => {
    field(`name_${seat}`).value = name;
    field(`symbol_${seat}`).value = symbol;
    for (const choice of fold.querySelectorAll("input")) {
      if (choice.name === `level_${seat}`) choice.checked = choice.value === level;
    }
  });
}

/** @param {{order: number[], head_starts: number[], why: string}} answer @param {boolean} teams */
function apply({ order, head_starts: points, why }, teams) {
  if (teams) reseat(order);
  points.forEach((start, side) => {
    field(`head_start_${side}`).value = start ? String(start) : "";
  });
  if (points.some(Boolean)) document.getElementById("head-starts")?.setAttribute("open", "");
  redraw();
  say(teams ? [lineUp(), why] : [why]);
}

/** The form's other scripts redraw its labels and keep what it holds. */
function redraw() {
  for (const type of ["change", "input"]) form.dispatchEvent(new Event(type, { bubbles: true }));
}

function lineUp() {
  const pair = (/** @type {number} */ side) => `${nameOf(2 * side)} & ${nameOf(2 * side + 1)}`;
  return [...Array(fitPlayers(form).count / 2).keys()].map(pair).join(_(" v "));
}

/** All but the first move one seat along, which gives four players each of their three line-ups. */
function otherPartners() {
  const [first, second, ...rest] = Array(fitPlayers(form).count).keys();
  reseat([first, ...rest, second]);
  redraw();
  if (following) return suggest(false);
  say([lineUp()]);
}

/** @param {boolean} teams */
async function suggest(teams) {
  const mine = ++asked;
  const address = new URL(fold.dataset.suggestions ?? "", location.href);
  for (const [name, value] of new FormData(form)) {
    if (name !== "csrfmiddlewaretoken") address.searchParams.append(name, String(value));
  }
  if (teams) address.searchParams.set("teams", "");
  const answer = await fetch(address, { signal: AbortSignal.timeout(PATIENCE) })
    .then((response) => response.json())
    .catch(() => ({ detail: _("No connection, so nothing was suggested. Try again.") }));
  if (mine !== asked) return;
  if (answer.order) apply(answer, teams);
  else say([answer.detail], "warning");
}

fold.addEventListener("click", async ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  if (!button) return;
  if (button.value === "partners") return otherPartners();
  following = true;
  await suggest(button.value === "teams");
  fold.querySelector("output")?.scrollIntoView({ block: "nearest" });
});

// On the window, so that names and the target have already followed the change.
for (const type of ["input", "change", "pageshow"]) {
  addEventListener(type, ({ target }) => {
    showPlayers();
    if (!following || !(target instanceof Element) || target === form) return;
    following = !target.closest("#head-starts");
    if (following) return void suggest(false);
    asked++;
    say([]);
  });
}
document.addEventListener("page:update", showPlayers);
showPlayers();
