// @ts-check
/**
 * Sends every form that posts, one at a time and in the order of the taps, without leaving the page
 * until the server has accepted it. So the address bar never holds a form's address, and a refusal
 * or a lost connection costs nothing that was typed.
 *
 * @typedef {object} Submission
 * @property {HTMLFormElement} form
 * @property {HTMLElement | null} button
 * @property {string} address
 * @property {FormData} fields
 * @property {string} typed the form's contents when it was sent
 * @property {string} id
 */

import { showDialog } from "./dialog.js";
import { newId } from "./dom.js";
import { fetchPage, isPatchable, reveal, show } from "./page.js";
import { post, send } from "./posting.js";
import { _ } from "./text.js";

/** Not yet answered, oldest first. @type {Submission[]} */
const queue = [];
/** Accepted since the page was last brought up to date. @type {Submission[]} */
const accepted = [];
/** The same form again keeps its id until the page has moved on, so the server counts it once. */
let last = { signature: "", id: "" };
/** A link that was followed while forms were on their way. It waits for their answers. */
let waitingLink = "";

/** @param {HTMLFormElement} form */
function contents(form) {
  const visible = [...new FormData(form)].filter(([name]) => {
    return !form.querySelector(`[type=hidden][name="${name}"]`);
  });
  return JSON.stringify(visible, (_key, value) => (value instanceof File ? value.name : value));
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} button */
function enqueue(form, button) {
  const address =
    button?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.href;
  const [fields, typed] = [new FormData(form, button), contents(form)];
  const pressed = ["name", "value"].map((name) => button?.getAttribute(name));
  const signature = JSON.stringify([address, pressed, typed]);
  if (signature !== last.signature) last = { signature, id: newId() };
  else if (queue.length) return;
  flip(button);
  button?.setAttribute("aria-busy", "true");
  if (queue.push({ form, button, address, fields, typed, id: last.id }) === 1) sendAll();
}

/** A switch shows its new state at once, and its next tap undoes this one. */
function flip(/** @type {HTMLElement | null} */ button) {
  if (!button?.dataset.opposite) return;
  const address = button.getAttribute("formaction") ?? "";
  button.setAttribute("formaction", button.dataset.opposite);
  button.dataset.opposite = address;
  button.setAttribute("aria-pressed", String(button.getAttribute("aria-pressed") !== "true"));
}

async function sendAll() {
  let [destination, behind] = ["", false];
  while (queue.length) {
    const submission = queue[0];
    const outcome = await settle(submission);
    if (queue[0] !== submission) return; // the page was left meanwhile
    for (const { button } of queue.splice(0, outcome.unsent ? queue.length : 1)) {
      button?.removeAttribute("aria-busy");
      if (!outcome.location) flip(button);
    }
    if (outcome.location) accepted.push(submission);
    else waitingLink = "";
    destination = outcome.location ?? "";
    behind ||= Boolean(outcome.location || (outcome.behind && isPatchable));
  }
  const target = new URL(waitingLink || destination, location.href);
  waitingLink = "";
  if (target.pathname + target.search !== location.pathname + location.search) {
    location.assign(target);
  } else if (behind && isPatchable) {
    await catchUp();
    reveal(document.getElementById(target.hash.slice(1)));
  } else if (behind) location.reload();
}

/**
 * Sends it, and puts to the person whatever the server or the network has to say.
 * @param {Submission} submission
 * @param {string} [agreed] the questions that have been answered with yes
 * @returns {Promise<{location?: string, behind?: boolean, unsent?: boolean}>}
 *   a `location` if it was accepted, and `behind` if this page may not show how things stand
 */
async function settle(submission, agreed = "") {
  const answer = await send(submission);
  if (answer.location) return answer;
  if (answer.page) {
    show(answer.page);
    const wrong = /** @type {HTMLElement | null} */ (document.querySelector("[aria-invalid=true]"));
    wrong?.focus();
    reveal(wrong);
    return {};
  }
  if (answer.questions) {
    // Things may change while a question is open, so a yes counts only if it is still the same.
    const choices = { yes: _("Yes, go ahead"), no: _("No, leave it") };
    if (answer.detail === agreed) submission.fields.set("confirm", "");
    else if ((await showDialog(_("Are you sure?"), answer.questions, choices)) !== "yes") return {};
    return settle(submission, answer.detail);
  }
  const heading = answer.heading ?? _("That did not go through");
  if (answer.passing) {
    const choices = { again: _("Try again"), no: _("Not now") };
    const again = (await showDialog(heading, [answer.detail], choices)) === "again";
    return again ? settle(submission, agreed) : { behind: true, unsent: true };
  }
  await showDialog(heading, [answer.detail], { ok: _("OK") });
  return { behind: answer.code !== "impossible" };
}

/** Shows the page as it is now. A newer tap takes over, and does so after its own answer. */
export async function catchUp() {
  const before = last;
  const fresh = await fetchPage();
  document.getElementById("outdated")?.toggleAttribute("hidden", fresh !== "unreachable");
  if (fresh === "unreachable" || queue.length || last !== before) return;
  if (fresh === "gone") return location.reload();
  last = { signature: "", id: "" };
  const done = accepted.splice(0);
  // An accepted form is emptied, unless someone has typed on in it.
  for (const { form, typed } of done) if (contents(form) === typed) form.reset();
  show(fresh, done.at(-1)?.form.hasAttribute("data-steady"));
}

// On the window, so that a script with its own use for a form comes first.
addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  event.preventDefault();
  enqueue(form, event.submitter);
});

// The next page must show what was tapped on this one.
addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a");
  if (!link || link.target || !queue.length || event.defaultPrevented) return;
  event.preventDefault();
  waitingLink = link.href;
});

addEventListener("pagehide", () => {
  for (const submission of queue.splice(0)) post(submission, { keepalive: true }).catch(() => {});
  // Back would bring a saved edit along as if it were new, over whatever has changed since.
  for (const { form } of accepted.splice(0)) if (form.querySelector("[name^=seen]")) form.reset();
  [last, waitingLink] = [{ signature: "", id: "" }, ""];
});
