/** Shows one slide at a time, and keeps its place when the slides are replaced. */

import { stayAwake } from "./awake.js";

const SECONDS_A_SLIDE = 10;
const ZOOMS = [1.6, 1.4, 1.25, 1.1, 1, 0.9, 0.8, 0.7, 0.6, 0.5];
const hold = document.getElementById("hold");
let at = 0;
let timer;

function show() {
  const slides = [...document.querySelectorAll("#slides > .slide")];
  at = (at + slides.length) % slides.length;
  slides.forEach((slide, index) => {
    slide.hidden = index !== at;
  });
  document.getElementById("position").textContent = `${at + 1} / ${slides.length}`;
  fit(slides[at]);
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
  at += by;
  show();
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
turn(0);
