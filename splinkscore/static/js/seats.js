/** The players' part of a set-up form: how many seats show, who is with whom, and symbols. */

import { symbol } from "./dom.js";
import { _ } from "./text.js";

const form = document.querySelector(".seats").closest("form");
const rows = [...form.querySelectorAll(".seat-field")];
const pickers = [...form.querySelectorAll(".seat-field select")];
let held = pickers.map((picker) => picker.value);

function showSymbols() {
  for (const picker of pickers) {
    picker.previousElementSibling.replaceWith(symbol(picker.value));
    picker.closest(".seat-field").querySelector("input").placeholder =
      picker.selectedOptions[0].text;
  }
  held = pickers.map((picker) => picker.value);
}

function showSeats() {
  if (!form.elements.players) return;
  const size = Number(form.elements.team_size.value);
  const fits = (count) => count % size === 0 && count >= 2 * size;
  for (const choice of form.querySelectorAll("input[name=players]")) {
    choice.parentElement.hidden = !fits(choice.value);
  }
  let count = Number(form.elements.players.value);
  while (!fits(count)) count += 1;
  form.elements.players.value = count;
  rows.forEach((row, seat) => {
    const side = Math.floor(seat / size);
    row.hidden = seat >= count;
    row.dataset.tone = side % 8;
    const label = size > 1 ? _("Team %(n)s", { n: side + 1 }) : _("Player %(n)s", { n: seat + 1 });
    row.querySelector(".eyebrow")?.replaceChildren(label);
  });
}

form.addEventListener("change", ({ target }) => {
  const seat = pickers.indexOf(target);
  // Taking someone's symbol hands them yours.
  const other = seat < 0 ? -1 : held.indexOf(target.value);
  if (other >= 0) pickers[other].value = held[seat];
  showSymbols();
  showSeats();
});
showSymbols();
showSeats();
