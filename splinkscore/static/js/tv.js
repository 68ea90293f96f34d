/** Shows one slide at a time, and keeps its place when the slides are replaced. */

const SECONDS_A_SLIDE = 10;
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

/** Nobody is there to scroll, so a slide that is too tall for this screen shrinks. */
function fit(slide) {
  const room = slide.closest("main");
  for (let zoom = 1; zoom > 0.5; zoom -= 0.05) {
    slide.style.zoom = zoom;
    if (room.scrollHeight <= room.clientHeight) break;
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
// Only a secure page may keep the screen awake.
navigator.wakeLock?.request().catch(() => {});
turn(0);
