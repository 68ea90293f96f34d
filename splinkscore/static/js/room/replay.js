/** A finished round on the game's own table, with a scrubber. */

import { element } from "../dom.js";
import { _ } from "../text.js";
import { castOf, config, Table } from "./cast.js";
import { hush } from "./effects.js";

const LONGEST_GAP = 1500;
const { frames, lobby, moment } = config;
const [scrubber, toggle, viewpoint, speed] = ["scrubber", "toggle", "viewpoint", "speed"].map(
  (id) => document.getElementById(id),
);
const missedBy = moment && lobby.playing[moment.seat];
let [at, timer] = [0, 0];

const table = new Table({ now: () => frames[at].now, open: () => false, move: () => null });
const clock = (ms) =>
  `${Math.floor(ms / 60000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, 0)}`;

function show(index, animated = false) {
  at = index;
  scrubber.value = index;
  scrubber.setAttribute("aria-valuetext", _("Move %(n)s of %(all)s", { n: at, all: scrubber.max }));
  document.getElementById("elapsed").textContent = clock(frames[at].now);
  if (!animated) hush();
  table.show(frames[at].view, animated ? frames[at].events : [], []);
  table.tick();
  const due = index === moment?.frame && viewpoint.value === String(missedBy);
  for (const lit of document.querySelectorAll(".missed")) lit.classList.remove("missed");
  for (const place of table.placesOf(due ? moment.move : null)) place.classList.add("missed");
}

function seat() {
  const mine = viewpoint.value === "" ? [] : [Number(viewpoint.value)];
  table.seat({ ...castOf(lobby, mine), guided: false, practice: false, replay: true }, true);
  show(at);
}

function run(playing) {
  clearTimeout(timer);
  const going = playing && at < frames.length - 1;
  toggle.setAttribute("aria-pressed", going);
  if (!going) return;
  const gap = Math.min(frames[at + 1].now - frames[at].now, LONGEST_GAP);
  timer = setTimeout(() => {
    show(at + 1, true);
    run(true);
  }, gap / speed.value);
}

viewpoint.append(
  ...lobby.playing.map((seat) => element("option", { value: seat }, lobby.seats[seat].name)),
);
viewpoint.addEventListener("change", seat);
scrubber.max = frames.length - 1;
scrubber.addEventListener("input", () => {
  run(false);
  show(Number(scrubber.value));
});
toggle.addEventListener("click", () => {
  if (at === frames.length - 1) show(0);
  run(toggle.getAttribute("aria-pressed") !== "true");
});
addEventListener("pagehide", () => run(false));

function goToMoment() {
  run(false);
  [at, viewpoint.value] = [moment.frame, missedBy];
  seat();
}

document.getElementById("moment")?.addEventListener("click", goToMoment);
if (moment) goToMoment();
else seat();
