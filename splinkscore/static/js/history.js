// @ts-check
/** A page that Back or Forward brings out of the browser's memory is brought up to date. */

import { catchUp } from "./forms.js";
import { cameFromHistory, isPatchable } from "./page.js";

if (isPatchable) {
  addEventListener("pageshow", ({ persisted }) => (persisted || cameFromHistory) && catchUp());
  addEventListener("online", () => document.querySelector("#outdated:not([hidden])") && catchUp());
  document.querySelector("#outdated button")?.addEventListener("click", catchUp);
}
