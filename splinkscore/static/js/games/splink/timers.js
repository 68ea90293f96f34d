/** The two things that a table counts aloud. */

import { FANFARE, play } from "../../sound.js";
import { _ } from "../../text.js";

const screen = document.getElementById("countdown");
let timer = 0;

/** @param {[text: string, notes: number[]][]} steps one a second */
function count([step, ...rest]) {
  if (!step) return screen.close();
  screen.querySelector("strong").textContent = step[0];
  play(step[1]);
  timer = setTimeout(() => count(rest), 1000);
}

const TIMERS = {
  start: () => [
    [_("Ready…"), [392]],
    [_("Set…"), [392]],
    ["SPLINK!", FANFARE],
  ],
  freeze: () => [...[1, 2, 3, 4, 5].map((n) => [`${n} SPLINK`, [1175]]), [_("Play on!"), FANFARE]],
};

for (const button of document.querySelectorAll("[data-timer]")) {
  button.addEventListener("click", () => {
    screen.classList.toggle("frozen", button.dataset.timer === "freeze");
    screen.showModal();
    count(TIMERS[button.dataset.timer]());
  });
}
screen.addEventListener("close", () => clearTimeout(timer));
