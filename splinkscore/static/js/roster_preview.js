// @ts-check
/**
 * Brings a roster's preview back after Reload or Back. The server keeps nothing of a list until it
 * is saved, so this tab keeps the preview's form, and sends it again.
 */

import { newId } from "./dom.js";
import { cameFromHistory, show, wasReloaded } from "./page.js";
import { send } from "./posting.js";

const KEY = `splinkscore:preview:${location.pathname}`;

/** @param {string} [fields] to keep. Storage may be blocked or full, and then nothing is. */
function kept(fields) {
  try {
    if (fields !== undefined) sessionStorage.setItem(KEY, fields);
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}

async function keepOrRestore() {
  const preview = document.querySelector("#roster");
  if (preview instanceof HTMLFormElement) {
    kept("");
    kept(JSON.stringify([...new FormData(preview)].filter(([name]) => name !== "confirm")));
    return;
  }
  const [saved, form] = [kept(), document.querySelector("#page form[enctype]")];
  // A refusal of a newer list must stay in sight.
  if (!saved || !(form instanceof HTMLFormElement) || form.querySelector(".errorlist, .error"))
    return;
  const fields = new FormData();
  for (const [name, value] of JSON.parse(saved)) fields.append(name, value);
  const address = location.href;
  const { page } = await send({ form, button: null, address, fields, typed: "", id: newId() });
  if (page?.querySelector("#roster") && !document.querySelector("#roster")) show(page);
}

if (!(wasReloaded || cameFromHistory)) kept("");
for (const event of ["page:update", "htmx:afterSettle", "change"]) {
  document.addEventListener(event, keepOrRestore);
}
keepOrRestore();
