/** Narrows a list to the items whose names hold what is typed. */

import { load, save } from "./storage.js";
import { plain } from "./text.js";

const search = document.querySelector("[data-filters]");
const memory = `filter:${location.pathname}`;
const remembers = search?.hasAttribute("data-remembers");

function narrow() {
  const words = plain(search.value).split(/\s+/);
  const items = [...document.querySelectorAll(search.dataset.filters)];
  for (const item of items) {
    const names = plain((item.querySelector("[data-names]") ?? item).textContent);
    item.hidden = !words.every((word) => names.includes(word));
  }
  const found = items.length === 0 || items.some((item) => !item.hidden);
  document.querySelector("[data-none-found]").hidden = found;
  if (remembers) save(memory, search.value || null);
}

if (search) {
  if (remembers) search.value = load(memory, "");
  search.addEventListener("input", narrow);
  document.addEventListener("live:update", narrow);
  document.addEventListener("htmx:afterSwap", ({ target }) => target.id === "seeds" && narrow());
  narrow();
}
