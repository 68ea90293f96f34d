/** The round clock, how long each match has run, and which are overdue. Times are in seconds. */

import { cameFromHistory } from "./page.js";
import { load, save } from "./storage.js";
import { _ } from "./text.js";

// A tablet's own clock may be minutes out, so count from the server's.
// A page from history tells the time of its first visit, so it keeps what was measured then.
const measured = Number(document.querySelector("[data-now]").dataset.now) - Date.now() / 1000;
const ahead = cameFromHistory ? load("clock-ahead", 0) : measured;
save("clock-ahead", ahead);
const all = (selector) => document.querySelectorAll(selector);

function tick() {
  const now = Date.now() / 1000 + ahead;
  for (const dial of all("[data-ends]")) {
    const left = Math.ceil(Number(dial.dataset.ends) - Number(dial.dataset.paused ?? now));
    const seconds = String(left % 60).padStart(2, "0");
    dial.textContent = left > 0 ? `${Math.floor(left / 60)}:${seconds}` : _("Time!");
    dial.classList.toggle("up", left <= 0);
  }
  for (const age of all("[data-since]")) {
    const minutes = Math.max(0, Math.floor((now - Number(age.dataset.since)) / 60));
    age.textContent = _("%(minutes)s min", { minutes });
  }
  for (const match of all("[data-due]")) {
    match.classList.toggle("overdue", now > Number(match.dataset.due));
  }
  for (const count of all("[data-overdue-count]")) count.textContent = all(".overdue").length;
}

setInterval(tick, 500);
document.addEventListener("live:update", tick);
tick();
