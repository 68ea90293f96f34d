/**
 * Keeps a page's live parts up to date, and says when they may be stale.
 * Fires `live:update`, `live:state` and `live:gone` on the document. Unless the last is cancelled,
 * a page whose subject was deleted loads again.
 */

import { Socket } from "./socket.js";
import { _ } from "./text.js";

const light = document.querySelector("[data-live]");
let version = Number(light.dataset.version);

export const versionShown = () => version;

/** @param {{version: number, parts: Record<string, string>}} update */
export function apply(update) {
  const parts = Object.entries(update.parts);
  if (update.version <= version || parts.length === 0) {
    version = Math.max(version, update.version);
    return;
  }
  version = update.version;
  for (const [id, html] of parts) {
    const old = document.getElementById(id);
    if (old) window.htmx.swap(old, html, { swapStyle: "outerHTML", settleDelay: 0 });
  }
  document.dispatchEvent(new CustomEvent("live:update"));
}

let greeting = false;
let asked = version;

/** The server is behind this page, so it has been restored from a backup. It is the one to believe. */
function startAgain(update) {
  version = 0;
  apply(update);
}

function leave() {
  if (document.dispatchEvent(new Event("live:gone", { cancelable: true }))) location.reload();
}

new Socket({
  path() {
    asked = version;
    return `${light.dataset.live}?version=${version}`;
  },
  patience: 25000,
  onMessage(message) {
    if (message.type === "gone") leave();
    else if (greeting && message.version < asked) startAgain(message);
    else apply(message);
    greeting = false;
  },
  onState(up) {
    greeting = up;
    light.dataset.state = up ? "live" : "stale";
    light.textContent = up ? _("Live") : _("Offline");
    light.title = up ? "" : _("This page may be behind. It catches up by itself.");
    document.dispatchEvent(new CustomEvent("live:state", { detail: up }));
  },
});
