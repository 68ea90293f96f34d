// @ts-check
/** Brings the open page up to date without leaving it. Fires `page:update` on the document. */

import { patch } from "./patch.js";

const PATIENCE = 15000;
const NEWS = "#messages .notice, #page [role=alert]";

/** A live page is kept current by its socket, and the pad and the table draw themselves. */
export const isPatchable =
  document.querySelector("#page") && !document.querySelector("[data-live]");

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
/** If so, its HTML may be as old as the first visit to it. */
export const cameFromHistory = arrival?.type === "back_forward";
export const wasReloaded = arrival?.type === "reload";

/** @param {Response} response */
export async function parse(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/**
 * @param {Document} fresh the server's newer copy of this page
 * @param {boolean} [steady] leaves old messages in place, so that nothing moves under a finger
 */
export function show(fresh, steady = false) {
  const news = fresh.querySelector(NEWS);
  for (const id of steady && !news ? ["page"] : ["messages", "page"]) {
    const [old, part] = [document.getElementById(id), fresh.getElementById(id)];
    if (old && part) patch(old, part);
  }
  document.title = fresh.title;
  // @ts-expect-error htmx is a classic script
  window.htmx.process(document.body);
  document.dispatchEvent(new Event("page:update"));
  if (news) reveal(document.querySelector(NEWS));
}

/** @param {Element | null} element */
export const reveal = (element) => element?.scrollIntoView({ block: "center" });

/**
 * @returns {Promise<Document | "gone" | "unreachable">} the page as the server has it now.
 *   It is "gone" if it has moved, has been deleted, or is no longer this visitor's to see.
 */
export async function fetchPage(address = location.href) {
  try {
    const how = { signal: AbortSignal.timeout(PATIENCE) };
    const response = await fetch(address, { ...how, cache: "no-store", redirect: "manual" });
    if (response.status >= 500) return "unreachable";
    return response.ok ? await parse(response) : "gone";
  } catch {
    return "unreachable";
  }
}
