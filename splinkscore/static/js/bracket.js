/** Finding a team in the bracket, lighting its path, and starting the view from a later round. */

import { announce, element } from "./dom.js";
import { cameFromHistory, wasReloaded } from "./page.js";
import { load, save } from "./storage.js";
import { _, holds } from "./text.js";
import { asked, lookAt, viewIsShown } from "./view.js";

const MOST_FOUND = 6;
const finder = document.querySelector(".finder");
const [search, found] = [finder.querySelector("input"), finder.querySelector("ul")];
const chips = document.getElementById("round-chips");
const memory = `following:${location.pathname}`;

let followed = load(memory, null);
let firstRound = null;
/** What to do once the server has sent the part of the bracket that was asked for. */
let whenShown = null;

const names = document.getElementById("found");
/**
 * Everyone or, in a large event, those whom the server has found.
 * @returns {[seed: number, name: string, players: string[], key: string][]}
 */
const entrants = () => JSON.parse(names.dataset.finder);
const all = (selector) => [...document.querySelectorAll(`#bracket ${selector}`)];

function lightPath() {
  for (const lit of all(".lit")) lit.classList.remove("lit", "last");
  const seed =
    entrants().find(([, name]) => name === followed)?.[0] ??
    all(".slot [title]").find(({ title }) => title === followed)?.parentElement.dataset.seed;
  for (const row of all(`tr[data-seed="${seed}"]`)) row.classList.add("lit");
  const slots = all(`.slot:is([data-seed="${seed}"], [data-partner="${seed}"])`);
  for (const slot of slots) {
    slot.classList.add("lit");
    const cell = slot.closest(".cell");
    cell.classList.add("lit");
    cell.classList.toggle("last", slot.classList.contains("lost"));
  }
  // The latest stage is drawn first.
  const latest = slots.filter((slot) => slots[0].closest("#bracket > *").contains(slot));
  const current = slots.find((slot) => !slot.closest(".finished")) ?? latest.at(-1);
  // Those still in also see the road ahead.
  let cell = current?.closest(".finished") ? null : current?.closest(".cell");
  for (; cell; cell = document.getElementById(cell.dataset.next)) cell.classList.add("lit");
  return current;
}

function showRounds() {
  const columns = all("> :first-child:not([data-paged]) .tree:first-of-type .column");
  // A big bracket opens at the first round that still has something to play.
  const open = columns.findIndex((column) => column.querySelector(".fixture:not(.finished)"));
  const fitting = Math.max(
    1,
    Math.floor(chips.parentElement.clientWidth / columns[0]?.offsetWidth),
  );
  // An event that was finished early has nobody in its last columns.
  const reached = columns.findLastIndex((column) => column.querySelector(".slot[data-seed]"));
  const latest = Math.max(0, Math.min(reached, columns.length - Math.max(fitting, 2)));
  if (firstRound >= columns.length) firstRound = null;
  firstRound ??= columns.length ? Math.min(open < 0 ? latest : open, latest) : null;
  columns.forEach((column, index) => {
    column.hidden = index < firstRound;
  });
  chips.hidden = columns.length < 3;
  if (chips.children.length !== columns.length) chips.replaceChildren(...columns.map(chip));
  [...chips.children].forEach((button, index) => {
    button.setAttribute("aria-pressed", index === firstRound);
  });
}

function chip(column, index) {
  const click = () => {
    firstRound = index;
    showRounds();
    column.closest(".scroller")?.scrollTo(0, 0);
  };
  const name = column.querySelector("h2").textContent;
  return element("button", { type: "button", class: "button", click }, name);
}

function follow(name, seed) {
  followed = name;
  save(memory, name);
  found.hidden = true;
  search.value = name ?? search.value;
  if (name && all("[data-paged]").length) lookAt({ seed }, { afresh: true });
  else lookAt({ q: "" }, { quietly: true });
  onceShown(() => reveal(lightPath()?.closest(".cell")));
}

function onceShown(action) {
  whenShown = viewIsShown() ? null : action;
  if (!whenShown) action();
}

function reveal(cell) {
  if (!cell) return;
  const [column, fold] = [cell.closest(".column"), cell.closest("details:not([open])")];
  fold?.querySelector("summary").click();
  if (column?.hidden) firstRound = [...column.parentElement.children].indexOf(column);
  showRounds();
  const card = cell.querySelector(".fixture");
  card.scrollIntoView({ block: "center", inline: "center" });
  announce(card.textContent);
}

/** A link to one match ends in the id of its card, which may not be on the page yet. */
function revealLinked() {
  const match = /^#(f\d[\w-]+)$/.exec(location.hash)?.[1] ?? asked("match");
  if (!match) return;
  if (!document.getElementById(match)) lookAt({ match }, { afresh: true });
  onceShown(() => reveal(document.getElementById(match)));
}

function offerNames() {
  const wanted = search.value.trim();
  const matches = ([, name, players, key]) =>
    "searched" in names.dataset || [name, ...players, key].some((text) => holds(text, wanted));
  const hits = entrants().filter(matches).slice(0, MOST_FOUND);
  const choice = ([seed, name, players]) => {
    const who = !players.every((player) => name.includes(player)) && players.join(" & ");
    const attributes = { type: "button", class: "button quiet", click: () => follow(name, seed) };
    const label = element("span", {}, name, " ", element("small", { class: "soft" }, who));
    return element("li", {}, element("button", attributes, label));
  };
  const nobody = element("li", { class: "notice" }, _("Nobody here has that name."));
  found.replaceChildren(...(hits.length ? hits.map(choice) : [nobody]));
  found.hidden = false;
}

search.addEventListener("input", () => {
  const q = search.value.trim();
  if (!q) return follow(null);
  if (!("searched" in names.dataset)) return offerNames();
  lookAt({ q }, { quietly: true });
  onceShown(offerNames);
});

finder.addEventListener("submit", (event) => {
  event.preventDefault();
  onceShown(() => {
    if (search.value.trim()) offerNames();
    found.querySelector("button")?.click();
  });
});

function refresh() {
  showRounds();
  if (lightPath() && document.activeElement !== search) search.value = followed;
  if (whenShown) onceShown(whenShown);
}

document.addEventListener("live:update", refresh);
addEventListener("hashchange", revealLinked);
refresh();
if (!wasReloaded && !cameFromHistory) revealLinked();
chips.scrollLeft = chips.querySelector("[aria-pressed=true]")?.offsetLeft ?? 0;
for (const chip of all("nav [aria-current]")) chip.parentElement.scrollLeft = chip.offsetLeft;
