/** Narrows a list to the items whose names hold what is typed. */

import { load, save } from "./storage.js";
import { holds } from "./text.js";

const memory = `filter:${location.pathname}`;
let search = null;

function narrow() {
  // An update of the page may have put a new field in the place of the old.
  const old = search;
  search = document.querySelector("[data-filters]");
  if (!search) return;
  const remembers = search.hasAttribute("data-remembers");
  if (search !== old) search.value ||= old?.value ?? (remembers ? load(memory, "") : "");

  const words = search.value.split(/\s+/);
  const items = [...document.querySelectorAll(search.dataset.filters)];
  for (const item of items) {
    const { textContent, dataset } = item.querySelector("[data-names]") ?? item;
    const spellings = [textContent, dataset.key ?? ""];
    item.hidden = !words.every((word) => spellings.some((names) => holds(names, word)));
  }
  const found = items.length === 0 || items.some((item) => !item.hidden);
  document.querySelector("[data-none-found]").hidden = found;
  if (remembers) save(memory, search.value || null);
}

document.addEventListener("input", ({ target }) => target.matches("[data-filters]") && narrow());
for (const update of ["live:update", "page:update", "htmx:afterSwap"]) {
  document.addEventListener(update, narrow);
}
narrow();
