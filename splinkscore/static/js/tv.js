/** Turns a TV's slides. The page holds only the one that it shows. */

import { stayAwake } from "./awake.js";
import { asked, lookAt } from "./view.js";

const SECONDS_A_SLIDE = 10;
const ZOOMS = [1.6, 1.4, 1.25, 1.1, 1, 0.9, 0.8, 0.7, 0.6, 0.5];
const hold = document.getElementById("hold");
const slides = document.getElementById("slides");
let timer;

function show() {
  const { number, count } = slides.dataset;
  document.getElementById("position").textContent = `${number} / ${count}`;
  fit(slides.querySelector(".slide"));
}

/** As large as it goes without cutting names short. Nobody is there to scroll. */
function fit(slide) {
  const room = slide.closest("main");
  const clipped = () =>
    [...slide.querySelectorAll(".clip, .scroller")].filter((e) => e.scrollWidth > e.clientWidth)
      .length;
  slide.style.zoom = 1;
  if (getComputedStyle(room).overflow !== "hidden") return;
  const unavoidable = clipped();
  for (const zoom of ZOOMS) {
    slide.style.zoom = zoom;
    const fits = room.scrollHeight <= room.clientHeight && room.scrollWidth <= room.clientWidth;
    if (fits && (zoom <= 1 || clipped() <= unavoidable)) break;
  }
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
stayAwake();
show();
turn(0);
