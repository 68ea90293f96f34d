// @ts-check
/**
 * The desk's grid for a paper score sheet. It saves keys, and the server judges what is typed.
 *
 * @typedef {object} Boxes how one game writes a box
 * @property {(text: string, key: string) => string | null} extend
 *   the box after one more key, or null if that key can only begin the next box
 * @property {(text: string) => number | null} score null if it makes no sense
 */

import { number } from "./text.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("sheet"));
/** @type {{limits: any, shape: number[]}} */
export const config = JSON.parse(document.getElementById("sheet-config")?.textContent ?? "{}");

/** @param {Element} within @returns {HTMLInputElement[]} */
const boxesIn = (within) => [...within.querySelectorAll(/** @type {"input"} */ ("[type=text]"))];
const rows = () => [...form.querySelectorAll("tbody tr")];
const isEmpty = (/** @type {Element} */ row) => boxesIn(row).every((box) => !box.value);

/** @param {HTMLInputElement | null | undefined} box */
function go(box) {
  box?.focus();
  box?.select();
}

/** Shows the running totals, as on the paper, and one empty row. @param {Boxes} game */
function draw(game) {
  const totals = config.shape.map(() => 0);
  const last = rows().findLastIndex((row) => !isEmpty(row));
  for (const [at, row] of rows().entries()) {
    const boxes = boxesIn(row);
    row.toggleAttribute("hidden", at > last + 1 && !row.querySelector("[aria-invalid]"));
    for (const [side, output] of row.querySelectorAll(".so-far").entries()) {
      const own = boxes.splice(0, config.shape[side]);
      for (const box of own) totals[side] += game.score(box.value) ?? 0;
      output.textContent = own.some((box) => box.value) ? number(totals[side]) : "";
    }
  }
}

/** @param {Boxes} game @param {KeyboardEvent} event */
function press(game, event) {
  const [boxes, box] = [boxesIn(form), /** @type {HTMLInputElement} */ (event.target)];
  const [at, row] = [boxes.indexOf(box), box.closest("tr")];
  if (at < 0 || event.ctrlKey || event.metaKey || event.altKey) return;
  const [next, width] = [boxes[at + 1], row ? boxesIn(row).length : 1];
  const atEnd = box.selectionStart === box.value.length;

  if (event.key === "Enter") {
    // On the row after the last, it saves. A key that is held down must not save the next sheet.
    const done = !next || (row && boxes.slice(at - (at % width)).every(({ value }) => !value));
    if (!done) go(next);
    else if (!event.repeat && boxes.some(({ value }) => value)) form.requestSubmit();
  } else if (event.key === "Escape") go(document.querySelector("input[name=number]"));
  else if (event.key === "ArrowDown") go(boxes[at + width]);
  else if (event.key === "ArrowUp") go(boxes[at - width]);
  else if (event.key === "ArrowRight" && atEnd) go(next);
  else if (event.key === "ArrowLeft" && !box.selectionEnd) go(boxes[at - 1]);
  else if (event.key === "Backspace" && !box.value) go(boxes[at - 1]);
  else if (event.key.length === 1 && row && atEnd) {
    const extended = game.extend(box.value, event.key);
    // It never spills over into a box that is filled in already.
    if (extended === null && (!next || next.value)) return;
    const target = extended === null ? next : box;
    target.value = extended ?? game.extend("", event.key) ?? event.key;
    target.dispatchEvent(new Event("input", { bubbles: true }));
    target.focus();
  } else return;
  event.preventDefault();
}

/** @param {Boxes} game */
export function startSheet(game) {
  form.addEventListener("keydown", (event) => press(game, event));
  for (const change of ["input", "page:update"]) {
    document.addEventListener(change, () => draw(game));
  }
  draw(game);
  go(boxesIn(form).find((box) => !box.value) ?? boxesIn(form)[0]);
}
