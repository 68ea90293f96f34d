// @ts-check
/**
 * Drops the second half of a double tap on a button that sends a form. By then something else may
 * be under the finger: the next row, a question's answer, or the same button on the next page.
 */

import { load, save } from "./storage.js";

const MILLISECONDS = 400;
const PIXELS = 20;

/** @param {MouseEvent} click */
function guard(click) {
  // A click by keyboard or by script has no place.
  if (!click.detail || !(click.target instanceof Element)) return;
  const [x, y, at] = [click.clientX, click.clientY, Date.now()];
  const last = load("last-tap", { x: 0, y: 0, at: 0 });
  if (Math.abs(at - last.at) < MILLISECONDS && Math.hypot(x - last.x, y - last.y) < PIXELS) {
    click.preventDefault();
    click.stopImmediatePropagation();
    return;
  }
  const button = click.target.closest("button");
  if (button?.type === "submit" && button.form) save("last-tap", { x, y, at });
}

addEventListener("click", guard, { capture: true });
