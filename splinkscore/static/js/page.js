// @ts-check
/** Brings the open page up to date without leaving it. Fires `page:update` on the document. */

import { patch } from "./patch.js";

const PATIENCE = 15000;

/** A live page is kept current by its socket, and the pad and the table draw themselves. */
export const isPatchable =
  document.querySelector("#page") && !document.querySelector("[data-live]");

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
/** If so, its HTML may be as old as the first visit to it. */
export const cameFromHistory = arrival?.type === "back_forward";

/** @param {Response} response */
export async function parse(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/** @param {Document} fresh the server's newer copy of this page */
export function show(fresh) {
  for (const id of ["messages", "page"]) {
    const [old, part] = [document.getElementById(id), fresh.getElementById(id)];
    if (old && part) patch(old, part);
  }
  document.title = fresh.title;
  // @ts-expect-error htmx is a classic script
  window.htmx.process(document.body);
  document.dispatchEvent(new Event("page:update"));
  document
    .querySelector("#messages .notice, #page [role=alert]")
    ?.scrollIntoView({ block: "center" });
}

/**
 * @param {() => boolean} stillWanted asked once the page has arrived
 * @returns {Promise<boolean>} false if the server could not be reached
 */
export async function refresh(stillWanted) {
  try {
    const how = { signal: AbortSignal.timeout(PATIENCE) };
    const response = await fetch(location.href, { ...how, cache: "no-store", redirect: "manual" });
    const fresh = await parse(response);
    if (response.status >= 500) return false;
    if (!stillWanted()) return true;
    // Otherwise it has moved, is gone, or is no longer this visitor's to see.
    if (response.ok) show(fresh);
    else location.reload();
    return true;
  } catch {
    return false;
  }
}
