/** Lets a pad open with no network, showing the rounds that it last knew of. */

import { stayAwake } from "../awake.js";
import { apply, versionShown } from "../live.js";
import { load, save } from "../storage.js";

const KEPT = 12;

/** Whether this page came from the service worker instead of the server. */
export const isStored = document.documentElement.hasAttribute("data-stored");

/** @param {string} match */
export function keepForOffline(match) {
  // A page from the worker's store is as old as its last load, and rounds have been sent since.
  // A page from the server is the truth, even if a restored backup has made it older.
  const known = load("pads", []).find((pad) => pad.match === match);
  if (known && isStored) apply(known);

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
    navigator.serviceWorker.ready.then(() => fetchIntoCache());
  }
  stayAwake();
}

async function fetchIntoCache() {
  await (await caches.open("pads")).add(location.pathname).catch(() => {});
}
