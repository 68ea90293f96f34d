/** Keeps a match's live parts up to date. Fires `live:update` on the document. */

import { leave, light, PATIENCE, showState } from "./live_status.js";
import { Socket } from "./socket.js";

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

new Socket({
  path() {
    asked = version;
    return `${light.dataset.live}?version=${version}`;
  },
  patience: PATIENCE,
  onMessage(message) {
    if (message.type === "gone") leave();
    else if (greeting && message.version < asked) startAgain(message);
    else apply(message);
    greeting = false;
  },
  onState(up) {
    greeting = up;
    showState(up);
  },
});
