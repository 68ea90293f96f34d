// @ts-check
/** Tells a tournament's desk that this pad is still there, and shows what the desk announces. */

import { csrfToken } from "../dom.js";
import { load, save } from "../storage.js";

const TIMEOUT = 8000;
const notice = /** @type {HTMLElement} */ (document.getElementById("announcement"));
let seconds = 15;
let shown = "";
let timer = 0;

async function pulse() {
  clearTimeout(timer);
  // The browser may go on running a hidden page, though nobody is keeping score on it.
  if (document.hidden) return;
  try {
    const response = await fetch(notice.dataset.pulse ?? "", {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-CSRFToken": csrfToken() },
      signal: AbortSignal.timeout(TIMEOUT),
    });
    if ([403, 404].includes(response.status)) return;
    const { again = seconds, announcement } = await response.json();
    [seconds, shown] = [again, announcement?.at ?? ""];
    notice.firstElementChild?.replaceChildren(announcement?.text ?? "");
    notice.hidden = !shown || shown === load("announcement-read", "");
  } catch {
    // The pad shows a lost connection by itself, and the silence is the desk's news of it.
  }
  clearTimeout(timer);
  timer = setTimeout(pulse, seconds * 1000);
}

notice.querySelector("button")?.addEventListener("click", () => {
  save("announcement-read", shown);
  notice.hidden = true;
});
document.addEventListener("visibilitychange", pulse);
addEventListener("online", pulse);
pulse();
