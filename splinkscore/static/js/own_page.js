// @ts-check
/** An entrant's own page: the wait, and the chime for a call to a table or an announcement. */

import { stayAwake } from "./awake.js";
import { serverTime } from "./live_view.js";
import { FANFARE, play } from "./sound.js";
import { load, save } from "./storage.js";
import { _ } from "./text.js";

const BUZZ = [300, 150, 300];
const { title } = document;
const chime = /** @type {HTMLElement} */ (document.getElementById("chime"));

/** @param {string} id @param {string} name */
const data = (id, name) => document.getElementById(id)?.dataset[name] ?? "";
const news = () => ({ call: data("now", "call"), said: data("announcement", "at") });
let known = news();
let unlocked = false;

function alertIfNew() {
  const [before, now] = [known, news()];
  known = now;
  const table = data("now", "table");
  document.title = table ? `${_("Table %(table)s", { table })} · ${title}` : title;
  if (now.call && now.call !== before.call) {
    play([...FANFARE, ...FANFARE], 0.18, 0.5);
    if (unlocked && "vibrate" in navigator) navigator.vibrate(BUZZ);
    document.getElementById("now")?.scrollIntoView({ block: "nearest" });
  } else if (now.said && now.said !== before.said) play(FANFARE.slice(0, 2));
}

function showWait() {
  for (const wait of document.querySelectorAll("[data-expected]")) {
    const left = (Number(wait.getAttribute("data-expected")) - serverTime()) / 60;
    const minutes = Math.round(left / 5) * 5;
    wait.textContent =
      minutes > 0 ? _("About %(minutes)s min to wait", { minutes }) : _("Any minute now");
  }
}

function showChime() {
  const on = unlocked && !load("muted", false);
  chime.setAttribute("aria-pressed", String(on));
  chime.lastElementChild?.replaceChildren(on ? _("Chime is on") : _("Chime when I am called"));
}

// Safari starts sound only within a tap, so each visit needs one. It also tries the volume.
chime.addEventListener("click", () => {
  save("muted", chime.getAttribute("aria-pressed") === "true");
  unlocked = true;
  play(FANFARE.slice(0, 2));
  stayAwake();
  showChime();
});
document.addEventListener("live:update", () => {
  alertIfNew();
  showWait();
});
setInterval(showWait, 10000);
alertIfNew();
showWait();
