// @ts-check
/**
 * Offers known people while a name is typed in a field marked `data-people`. They lie in one row
 * over the field's label, where they move nothing and a tablet's keyboard cannot hide them.
 *
 * @typedef {import("./people/choices.js").Field} Field
 * @typedef {import("./people/choices.js").Typed} Typed
 */

import { announce, element, icon } from "./dom.js";
import * as choices from "./people/choices.js";
import { _, holds, ngettext } from "./text.js";

const MOST_OFFERED = 8;
const MOST_NOTED = 6;
const row = element("div", { id: "offers", class: "offers", role: "listbox", tabindex: 0 });
/** @type {Field | null} */
let open = null;

/** @param {EventTarget | null} target @returns {target is Field} */
const isField = (target) => target instanceof Element && target.matches("[data-people]");

/** @param {Field} field */
const typedIn = (field) => choices.choicesIn(field.form ?? document).get(field) ?? [];

/** @param {Field} field */
function nameAtCaret(field) {
  const caret = field.selectionStart ?? 0;
  return typedIn(field).find(({ start, end }) => start <= caret && caret <= end);
}

function close() {
  row.remove();
  for (const name of ["aria-controls", "aria-activedescendant"]) open?.removeAttribute(name);
  open = null;
}

/** @param {Field} field */
function offer(field) {
  close();
  const typed = nameAtCaret(field);
  if (!typed) return;
  const found = matching(field, typed.name);
  const options = found.map(({ id, name, detail, here }) => {
    return option(field, typed, name, here ? _("Entered · %(detail)s", { detail }) : detail, id);
  });
  const exact = found.filter(({ name }) => choices.likeness(name) === choices.likeness(typed.name));
  if (exact.some(({ id }) => id)) {
    const someoneNew = option(field, typed, typed.name, _("Someone new"), choices.NEW);
    options.splice(exact.length, 0, someoneNew);
  } else if (found.length === 1 && found[0].name === typed.name) return;
  if (options.length === 0) return;
  for (const [at, each] of options.entries()) each.id = `offer-${at}`;
  row.replaceChildren(...options);
  row.setAttribute("aria-label", _("People you know"));
  field.after(row);
  field.setAttribute("aria-controls", row.id);
  open = field;
  place();
}

function place() {
  if (!open) return;
  const { offsetTop, offsetLeft, offsetWidth } = open;
  row.style.cssText = `top: ${offsetTop}px; left: ${offsetLeft}px; max-width: ${offsetWidth}px`;
}

/** The very name first, then those that start with it. @param {Field} field @param {string} text */
function matching(field, text) {
  const typed = choices.likeness(text);
  /** @param {{name: string, key: string}} person */
  const rank = ({ name, key }) => {
    if (choices.likeness(name) === typed) return 0;
    return choices.likeness(name).startsWith(typed) || key.startsWith(typed) ? 1 : 2;
  };
  return choices
    .peopleFor(field)
    .filter(
      (each) => rank(each) < 2 || (typed.length > 1 && holds(`${each.name}/${each.key}`, text)),
    )
    .sort((one, other) => rank(one) - rank(other))
    .slice(0, MOST_OFFERED);
}

/**
 * @param {Field} field
 * @param {Typed} typed
 * @param {string} name
 * @param {string} detail
 * @param {string | null} choice
 */
function option(field, typed, name, detail, choice) {
  const selected = choice !== null && choice === typed.choice;
  function click() {
    field.setRangeText(name, typed.start, typed.end, "end");
    const slot = nameAtCaret(field)?.slot ?? "";
    if (choice) choices.tapped.set(slot, choice);
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    close();
    announce(`${name}, ${detail}`);
  }
  const words = element("span", {}, element("b", {}, name), element("small", {}, detail));
  const attributes = { role: "option", "aria-selected": String(selected), click };
  return element("div", attributes, selected && icon("check"), words);
}

/** A tick in a field that stands for someone known, and their names under a list. */
function mark() {
  for (const field of choices.fieldsIn(document)) {
    const known = typedIn(field).filter(({ choice }) => choice && choice !== choices.NEW);
    field.setAttribute("aria-autocomplete", "list");
    if (field instanceof HTMLTextAreaElement) note(field, known);
    else field.toggleAttribute("data-known", known.length > 0);
  }
}

/** @param {Field} field @param {Typed[]} known */
function note(field, known) {
  field.parentElement?.querySelector(".known")?.remove();
  if (known.length === 0) return;
  const shown = known.slice(0, MOST_NOTED).map(({ name }) => name);
  const names = shown.join(", ") + (known.length > MOST_NOTED ? "…" : ".");
  const text = ngettext(
    "1 has played before: %(names)s If that is someone else, tap the name above.",
    "%(count)s have played before: %(names)s If one is someone else, tap their name above.",
    known.length,
    { names },
  );
  field.after(element("p", { class: "known help" }, icon("check"), text));
}

/** @param {KeyboardEvent} event */
function followKeys(event) {
  if (!open || event.isComposing) return;
  const options = /** @type {HTMLElement[]} */ ([...row.children]);
  const at = options.findIndex(({ id }) => id === open?.getAttribute("aria-activedescendant"));
  if (event.key === "ArrowDown" || (event.key === "ArrowUp" && at >= 0)) {
    const next = options.at((at + (event.key === "ArrowUp" ? -1 : 1)) % options.length);
    for (const each of options) each.classList.toggle("active", each === next);
    open.setAttribute("aria-activedescendant", next?.id ?? "");
    next?.scrollIntoView({ block: "nearest", inline: "nearest" });
  } else if (event.key === "Enter" && at >= 0) options[at].click();
  else if (event.key === "Escape") close();
  else return /^(Arrow|Tab)/.test(event.key) ? close() : undefined;
  event.preventDefault();
}

async function refresh() {
  mark();
  await choices.loadPeople();
  mark();
  const { activeElement } = document;
  if (!open && isField(activeElement) && activeElement.value !== activeElement.defaultValue) {
    offer(activeElement);
  }
}

// Or the field would lose the focus, and the keyboard would close.
row.addEventListener("mousedown", (event) => event.preventDefault());
document.addEventListener("input", ({ target }) => {
  mark();
  if (isField(target)) offer(target);
});
document.addEventListener("click", ({ target }) => isField(target) && offer(target));
document.addEventListener("focusout", close);
document.addEventListener("submit", close);
document.addEventListener("keydown", followKeys);
document.addEventListener("reset", () => choices.tapped.clear());
document.addEventListener("page:update", refresh);
addEventListener("resize", place);
refresh();
