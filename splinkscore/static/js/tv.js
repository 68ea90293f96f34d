/** Turns a TV's slides. The page holds only the one that it shows. */

import { stayAwake } from "./awake.js";
import { fit } from "./tv_fit.js";
import { asked, lookAt } from "./view.js";

const SECONDS_A_SLIDE = 10;
const hold = document.getElementById("hold");
const slides = document.getElementById("slides");
let timer;

function show() {
  const { number, count } = slides.dataset;
  document.getElementById("position").textContent = `${number} / ${count}`;
  fit(slides.querySelector(".slide"));
}

function turn(by) {
  const count = Number(slides.dataset.count);
  const at = Number(asked("slide")) || 1;
  if (by) lookAt({ slide: ((at - 1 + by + count) % count) + 1 });
  clearTimeout(timer);
  if (hold.getAttribute("aria-pressed") === "false") {
    timer = setTimeout(turn, SECONDS_A_SLIDE * 1000, 1);
  }
}

hold.addEventListener("click", () => {
  hold.setAttribute("aria-pressed", hold.getAttribute("aria-pressed") === "false");
  turn(0);
});
document.getElementById("previous").addEventListener("click", () => turn(-1));
document.getElementById("next").addEventListener("click", () => turn(1));
document.addEventListener("keydown", ({ key }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (by) turn(by);
});
document.addEventListener("live:update", show);
addEventListener("resize", show);
document.fonts.addEventListener("loadingdone", show);
stayAwake();
show();
turn(0);
