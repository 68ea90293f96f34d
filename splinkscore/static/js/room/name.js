// @ts-check
/** Carries the name typed on the Play page into whichever room is joined from it. */

import { load, save } from "../storage.js";

const field = /** @type {HTMLInputElement} */ (document.getElementById("id_name"));
field.value = load("name", "") || field.value;

// On the document, since a refused form is replaced.
document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.id === field.id) save("name", target.value);
});
