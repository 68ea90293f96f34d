/** Small behaviours that any page can ask for with a data attribute. */

import { announce } from "./dom.js";
import { _ } from "./text.js";

const actions = {
  opens(button) {
    button.closest("dialog")?.close();
    document.getElementById(button.dataset.opens).showModal();
  },
  closes: (button) => button.closest("dialog").close(),
  prints: () => print(),
  returns: () => history.back(),
  copies(button) {
    button.closest(".link-card").querySelector("input, textarea").select();
    // The clipboard API is missing on plain HTTP, which is what a venue has.
    if (document.execCommand("copy")) {
      button.lastChild.textContent = _("Copied");
      announce(_("Copied"));
    }
  },
  suggests(button) {
    const input = button.parentElement.querySelector("input");
    input.value = button.dataset.suggests;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  },
};

document.addEventListener("click", ({ target }) => {
  for (const [name, action] of Object.entries(actions)) {
    const button = target.closest(`[data-${name}]`);
    if (button) action(button);
  }
});

function markSuggestions() {
  for (const button of document.querySelectorAll("[data-suggests]")) {
    const { value } = button.parentElement.querySelector("input");
    button.setAttribute("aria-pressed", value === button.dataset.suggests);
  }
}

/** Singles score more slowly, so an untouched target follows the kind of match. */
function followTeamSize({ target }) {
  if (target.name !== "team_size") return;
  for (const input of target.form.querySelectorAll("[data-for-singles]")) {
    const { forSingles, forTeams } = input.dataset;
    const [from, to] = target.value === "1" ? [forTeams, forSingles] : [forSingles, forTeams];
    if (input.value === from) input.value = to;
  }
  markSuggestions();
}

/** The server does not know the venue's time zone. */
function showLocalTimes() {
  for (const time of document.querySelectorAll("time[data-local]")) {
    const when = new Date(time.dateTime);
    const today = when.toDateString() === new Date().toDateString();
    const style = { dateStyle: today ? undefined : "medium", timeStyle: "short" };
    time.textContent = when.toLocaleString(undefined, style);
  }
}

document.addEventListener("input", markSuggestions);
document.addEventListener("change", followTeamSize);
document.addEventListener("live:update", showLocalTimes);
document.addEventListener("page:update", showLocalTimes);
document.addEventListener("htmx:afterSwap", showLocalTimes);
document.addEventListener("page:update", markSuggestions);
// Only in a secure context, which a laptop at a venue is not.
navigator.serviceWorker?.register("/sw.js").catch(() => {});
markSuggestions();
showLocalTimes();
document.querySelector("[aria-invalid=true]")?.focus();
