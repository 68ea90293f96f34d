/** What every table uses to tell people what happened. */

import { announce } from "../dom.js";

const still = matchMedia("(prefers-reduced-motion: reduce)");
const timers = new Map();

function flash(id, text, ms) {
  const place = document.getElementById(id);
  place.textContent = text;
  place.hidden = false;
  clearTimeout(timers.get(id));
  timers.set(
    id,
    setTimeout(() => place.toggleAttribute("hidden", true), ms),
  );
  announce(text);
}

/** A line that covers nothing anyone needs. @param {string} text */
export const say = (text) => flash("toast", text, 2800);

/** Big letters over the table, which taps pass through. @param {string} text */
export const shout = (text) => flash("shout", text, 1100);

/** Take away whatever was said or shouted. */
export function hush() {
  for (const id of timers.keys()) document.getElementById(id).hidden = true;
}

/**
 * Make an element, already in its new place, arrive from somewhere else.
 * @param {Element | null | undefined} thing
 * @param {DOMRect | null | undefined} from
 */
export function arrive(thing, from, duration = 170) {
  if (still.matches || !thing || !from?.width) return;
  const to = thing.getBoundingClientRect();
  const across = from.left + from.width / 2 - (to.left + to.width / 2);
  const down = from.top + from.height / 2 - (to.top + to.height / 2);
  const start = `translate(${across}px, ${down}px) scale(${from.width / to.width})`;
  const frames = { transform: [start, "none"], zIndex: [5, 5] };
  thing.animate(frames, { duration, easing: "ease-out" });
}

/** @returns {Promise<unknown>} when it has ended */
export function animate(thing, frames, options) {
  if (still.matches || !thing) return Promise.resolve();
  return thing.animate(frames, options).finished.catch(() => {});
}

export const turnOver = (card) => animate(card, { scale: ["0.1 1", "1 1"] }, 130);

/** Change a slot's children only if `key` has, so that animations and drags are left alone. */
export function fill(slot, key, make) {
  if (slot.dataset.holds === key) return false;
  slot.dataset.holds = key;
  slot.replaceChildren(...make());
  return true;
}

/** The columns and the width at which `count` cells of a shape best fill a box. */
export function bestFit(box, count, tallness, gap) {
  let best = { columns: 1, width: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const width = Math.min(box.width / columns - gap, (box.height / rows - gap) / tallness);
    if (width > best.width) best = { columns, width: Math.floor(width) };
  }
  return best;
}
