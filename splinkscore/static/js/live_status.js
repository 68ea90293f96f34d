// @ts-check
/** A live page's light, which shows only while it is offline, and what it does when its subject is deleted. */

import { _ } from "./text.js";

export const light = /** @type {HTMLElement} */ (document.querySelector("[data-live]"));
/** Milliseconds of silence before a socket counts as lost. Heartbeats come every ten seconds. */
export const PATIENCE = 25000;

/** Fires `live:state` on the document. @param {boolean} up */
export function showState(up) {
  light.dataset.state = up ? "live" : "stale";
  light.textContent = up ? "" : _("Offline");
  light.title = up ? "" : _("This page may be behind. It catches up by itself.");
  document.dispatchEvent(new CustomEvent("live:state", { detail: up }));
}

/** Fires `live:gone` on the document. Unless that is cancelled, the page loads again. */
export function leave() {
  if (document.dispatchEvent(new Event("live:gone", { cancelable: true }))) location.reload();
}
