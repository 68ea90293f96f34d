// @ts-check
/**
 * Keeps what is typed and chosen in a form marked `data-keeps-typing` through Reload, Back, and a
 * switch to another version of the same page, such as the other game's. A part that is marked
 * `data-this-version-only` does not survive a switch.
 *
 * @typedef {object} Kept
 * @property {string} [page]
 * @property {string} [version]
 * @property {Record<string, string>} [values] by field
 * @property {Record<string, string>} [picks] by group of radio buttons, or list
 * @property {[string, string][]} [people] who was tapped for a name, or "Someone new"
 */

import { cameFromHistory, wasReloaded } from "./page.js";
import { tapped } from "./people/choices.js";
import { load, save } from "./storage.js";

const TYPED = "textarea, [type=text], [type=number], [type=date]";
const { pathname: page, search: version } = location;

/** @param {string} kinds @returns {HTMLInputElement[]} */
const fields = (kinds) => [
  .../** @type {NodeListOf<HTMLInputElement>} */ (
    document.querySelectorAll(`[data-keeps-typing] :is(${kinds})`)
  ),
];

/** @param {HTMLInputElement[]} some */
const byName = (some) => Object.fromEntries(some.map(({ name, value }) => [name, value]));

/** @param {Element} list */
const firstShown = (list) =>
  (list.querySelector("[selected]") ?? list.querySelector("option"))?.getAttribute("value");

/** @param {Event} event */
function remember({ type, target }) {
  if (!(target instanceof Element && target.closest("[data-keeps-typing]"))) return;
  const values = byName(fields(TYPED).filter((field) => field.value !== field.defaultValue));
  const picks = byName([
    ...fields("[type=radio]:checked:not([checked])"),
    ...fields("select").filter((list) => list.value !== firstShown(list)),
  ]);
  save("typing", type === "reset" ? null : { page, version, values, picks, people: [...tapped] });
}

/** What was kept must be on show, or it would be sent unseen. @param {Element} field */
const unfold = (field) => field.closest("details")?.setAttribute("open", "");

function restore() {
  /** @type {Kept} */
  const { page: from, version: was, values = {}, picks = {}, people = [] } = load("typing", {});
  if (from !== page) return;
  const switched = document.referrer && new URL(document.referrer).pathname === page;
  if (!(switched || wasReloaded || cameFromHistory)) return save("typing", null);
  for (const field of fields(TYPED).filter(({ name }) => name in values)) {
    if (was !== version && field.closest("[data-this-version-only]")) continue;
    field.value = values[field.name];
    unfold(field);
  }
  for (const choice of fields("[type=radio], option")) {
    const list = choice.closest("select");
    if (picks[(list ?? choice).name] !== choice.value) continue;
    if (list) list.value = choice.value;
    else choice.checked = true;
    unfold(choice);
  }
  for (const [slot, person] of people) tapped.set(slot, person);
  document.dispatchEvent(new Event("input"));
}

// On the window, so that the fields which follow this one have changed too.
for (const type of ["input", "change", "reset"]) addEventListener(type, remember);
restore();
