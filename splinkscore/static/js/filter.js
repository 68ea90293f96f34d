/** Narrows a list to the items whose names hold what is typed. */

import { load, save } from "./storage.js";
import { holds } from "./text.js";
import { asked, lookAt } from "./view.js";

const memory = `filter:${location.pathname}`;
const MS_BETWEEN_SEARCHES = 250;
let search = null;
let waiting = false;

function narrow() {
  // An update of the page may have put a new field in the place of the old.
  const old = search;
  search = document.querySelector("[data-filters]");
  if (!search) return;
  const remembers = search.hasAttribute("data-remembers");
  if (search !== old) search.value ||= old?.value ?? (remembers ? load(memory, "") : "");
  if (remembers) save(memory, search.value || null);

  if (document.querySelector("[data-searched]")) askServer();
  else hideOthers();
}

/** The page has only a part of the list. */
function askServer() {
  document.querySelector("[data-none-found]").hidden = true;
  if (waiting) return;
  waiting = true;
  setTimeout(() => {
    waiting = false;
    const q = search.value.trim();
    if (q !== asked("q")) lookAt({ q }, { afresh: true });
  }, MS_BETWEEN_SEARCHES);
}

function hideOthers() {
  const words = search.value.split(/\s+/);
  const label = words.join(" ").trim().toLowerCase();
  const items = [...document.querySelectorAll(search.dataset.filters)];
  for (const item of items) {
    const { textContent, dataset } = item.querySelector("[data-names]") ?? item;
    const spellings = [textContent, dataset.key ?? ""];
    const named = words.every((word) => spellings.some((names) => holds(names, word)));
    item.hidden = !(named || dataset.labels?.toLowerCase().split("|").includes(label));
  }
  const found = items.length === 0 || items.some((item) => !item.hidden);
  document.querySelector("[data-none-found]").hidden = found;
}

document.addEventListener("input", ({ target }) => target.matches("[data-filters]") && narrow());
document.addEventListener("submit", (event) => {
  if (event.target.matches("[role=search]")) event.preventDefault();
});
for (const update of ["live:update", "page:update", "htmx:afterSwap"]) {
  document.addEventListener(update, narrow);
}
narrow();
