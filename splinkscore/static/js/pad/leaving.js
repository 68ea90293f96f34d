// @ts-check
/** Tries a link before following it. With no network, a browser's error page is a dead end. */

import { showDialog } from "../dialog.js";
import { dialogIsOpen } from "../dom.js";
import { _ } from "../text.js";

const PATIENCE = 5000;

/** @param {string} address */
function tryOut(address) {
  const signal = AbortSignal.timeout(PATIENCE);
  return fetch(address, { method: "HEAD", cache: "no-store", signal }).catch(() => null);
}

export async function reloadIfReachable() {
  if ((await tryOut(location.href))?.ok) location.reload();
}

/** @param {HTMLAnchorElement} link */
async function follow(link) {
  link.setAttribute("aria-busy", "true");
  const response = await tryOut(link.href);
  link.removeAttribute("aria-busy");
  link.closest("dialog")?.close();
  // A service worker has a page of its own for this, which leads back to the pad.
  if (response ? response.status < 404 : navigator.serviceWorker?.controller) {
    location.assign(link.href);
    return;
  }
  if (dialogIsOpen()) return;
  const [heading, why] =
    response?.status === 404
      ? [_("That page is gone"), _("Its match or tournament is no longer on the server.")]
      : [_("No connection"), _("That page needs the server. The pad works without it.")];
  showDialog(heading, [why], { stay: _("Back to the pad") });
}

export function tryLinksFirst() {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href]");
    const newTab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!(link instanceof HTMLAnchorElement) || newTab) return;
    event.preventDefault();
    if (!link.hasAttribute("aria-busy")) follow(link);
  });
}
