/** Lets a pad open with no network, showing the rounds that it last knew of. */

import { stayAwake } from "../awake.js";
import { apply, versionShown } from "../live.js";
import { cameFromHistory } from "../page.js";
import { load, save } from "../storage.js";

const KEPT = 12;

/** @param {string} match */
export function keepForOffline(match) {
  function catchUp() {
    const known = load("pads", []).find((pad) => pad.match === match);
    if (known) apply(known);
  }
  // A stored page is as old as its last load, and rounds have been sent since.
  // A page from the server is the truth, even if a restored backup has made it older.
  if (cameFromHistory || document.documentElement.hasAttribute("data-stored")) catchUp();
  // A round that another tab has sent leaves the outbox, whether or not this tab's socket is up.
  addEventListener("storage", catchUp);
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp());

  function remember() {
    const parts = { outcome: document.getElementById("outcome").outerHTML };
    const [address, title] = [location.pathname, document.title];
    const others = load("pads", []).filter((pad) => pad.match !== match);
    save(
      "pads",
      [{ match, address, title, version: versionShown(), parts }, ...others].slice(0, KEPT),
    );
  }
  document.addEventListener("live:update", remember);
  remember();

  // The worker stores pads as they load, but it did not yet exist for a first visit.
  if (navigator.serviceWorker && !navigator.serviceWorker.controller) {
    const pads = navigator.serviceWorker.ready.then(() => caches.open("pads"));
    pads.then((cache) => cache.add(location.pathname)).catch(() => {});
  }
  stayAwake();
}
