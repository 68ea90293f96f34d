/** The players' part of a set-up form: how many seats show, who is with whom, and symbols. */

import { symbol } from "./dom.js";
import { fitPlayers } from "./table_size.js";
import { _ } from "./text.js";

// Looked up each time, since the page is updated in place.
const pickers = () => [...document.querySelectorAll(".seat-field select")];
let held = [];

function showSymbols() {
  for (const picker of pickers()) {
    picker.previousElementSibling.replaceWith(symbol(picker.value));
    picker.closest(".seat-field").querySelector("input").placeholder =
      picker.selectedOptions[0].text;
  }
  held = pickers().map((picker) => picker.value);
}

function showSeats() {
  const form = document.querySelector("[name=players]")?.form;
  if (!form) return;
  const { size, count } = fitPlayers(form);
  form.querySelectorAll(".seat-field").forEach((row, seat) => {
    const side = Math.floor(seat / size);
    row.hidden = seat >= count;
    row.dataset.tone = side % 8;
    const label = size > 1 ? _("Team %(n)s", { n: side + 1 }) : _("Player %(n)s", { n: seat + 1 });
    row.querySelector(".eyebrow")?.replaceChildren(label);
  });
}

/** One head start for each side, labelled with its players' names. */
function showHeadStarts() {
  const fields = document.querySelectorAll("#head-starts .field");
  if (fields.length === 0) return;
  const { size, count } = fitPlayers(document.querySelector("[name=players]").form);
  const names = [...document.querySelectorAll(".seat-field input")].map(
    (input) => input.value.trim() || input.placeholder,
  );
  fields.forEach((field, side) => {
    field.hidden = side * size >= count;
    const players = names.slice(side * size, (side + 1) * size);
    field.querySelector("label").textContent = players.join(" & ");
  });
}

function show() {
  showSymbols();
  showSeats();
  showHeadStarts();
}

document.addEventListener("change", ({ target }) => {
  const seat = pickers().indexOf(target);
  // Taking someone's symbol hands them yours.
  const other = seat < 0 ? -1 : held.indexOf(target.value);
  if (other >= 0) pickers()[other].value = held[seat];
  show();
});
document.addEventListener("page:update", show);
// Back and Reload put the earlier choices into the fields without a change event.
addEventListener("pageshow", show);
show();
