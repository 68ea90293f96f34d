// @ts-check
/**
 * Drops the second half of a double tap. By then something else may be under the finger: the next
 * row, a question's answer, or the same button on the next page.
 *
 * It guards every button that sends a form, and everything inside `data-single-tap`. Keys marked
 * `data-repeats` are exempt among themselves: 1 then 1 is eleven.
 */

import { load, save } from "./storage.js";

/** In milliseconds. */
export const DOUBLE_TAP = 350;
const FINGER_PIXELS = 24;

/** @type {{at: number, x: number, y: number, repeats: boolean} | null} */
let last = load("last-tap", null);
let dropping = false;

/** @param {Element} target */
function isGuarded(target) {
  const button = target.closest("button");
  return (button?.type === "submit" && button.form) || target.closest("[data-single-tap]");
}

/** @param {MouseEvent} event a touch gives one too, just before its click */
function press(event) {
  const target = /** @type {Element} */ (event.target);
  // The time of the tap itself: on a slow tablet its handler may run much later.
  const at = Date.now() - (performance.now() - event.timeStamp);
  const [x, y, repeats] = [event.clientX, event.clientY, !!target.closest("[data-repeats]")];
  dropping =
    last !== null &&
    Math.abs(at - last.at) < DOUBLE_TAP &&
    Math.hypot(x - last.x, y - last.y) < FINGER_PIXELS &&
    !(repeats && last.repeats);
  // Or it would move the focus, and the pad's cursor with it.
  if (dropping) event.preventDefault();
  else last = isGuarded(target) ? { at, x, y, repeats } : null;
}

/** @param {MouseEvent} event */
function click(event) {
  // A click with no count comes from a keyboard or a screen reader.
  if (!dropping || event.detail === 0) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("mousedown", press, true);
addEventListener("click", click, true);
addEventListener("keydown", () => {
  last = null;
});
addEventListener("pagehide", () => save("last-tap", last));
