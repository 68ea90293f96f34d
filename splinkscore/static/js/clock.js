/** The round clock, how long each match has run, and which are overdue. Times are in seconds. */

import { serverTime } from "./live_view.js";
import { _ } from "./text.js";

const all = (selector) => document.querySelectorAll(selector);

function tick() {
  const now = serverTime();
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
  // It has how many matches are due at each time, since not all of them need be on the page.
  for (const count of all("[data-overdue-count]")) {
    const late = Object.entries(JSON.parse(count.dataset.overdueCount)).filter(([at]) => now > at);
    count.textContent = late.reduce((sum, [, matches]) => sum + matches, 0);
  }
}

setInterval(tick, 500);
document.addEventListener("live:update", tick);
tick();
