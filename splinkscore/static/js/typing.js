// @ts-check
/**
 * Keeps what is typed in a form marked `data-keeps-typing` through Reload, Back, and a switch to
 * another version of the same page, such as the other game's.
 */

import { cameFromHistory, wasReloaded } from "./page.js";
import { load, save } from "./storage.js";

const FIELDS = ":is(textarea, [type=text], [type=number], [type=date])";
const page = location.pathname;

/** @returns {NodeListOf<HTMLInputElement>} */
const fields = () => document.querySelectorAll(`[data-keeps-typing] ${FIELDS}`);

/** @param {Event} event */
function remember({ type, target }) {
  if (!(target instanceof Element && target.closest("[data-keeps-typing]"))) return;
  const edited = [...fields()].filter((field) => field.value !== field.defaultValue);
  const values = Object.fromEntries(edited.map(({ name, value }) => [name, value]));
  save("typing", type === "reset" ? null : { page, values });
}

function restore() {
  /** @type {{page?: string, values?: Record<string, string>}} */
  const kept = load("typing", {});
  if (kept.page !== page) return;
  const switched = document.referrer && new URL(document.referrer).pathname === page;
  if (!(switched || wasReloaded || cameFromHistory)) return save("typing", null);
  for (const field of fields()) field.value = kept.values?.[field.name] ?? field.value;
  document.dispatchEvent(new Event("input"));
}

document.addEventListener("input", remember);
document.addEventListener("reset", remember);
restore();
