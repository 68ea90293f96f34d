// @ts-check
/**
 * Which part of a long page is being looked at. A view is a query string, and the address holds it,
 * so that Back and Reload keep the place. `web/feeds/windows.py` reads it.
 */

import { fetchPage, isPatchable, show } from "./page.js";

/** @param {string | URLSearchParams | Record<string, string>} query */
function tidy(query) {
  const pairs = [...new URLSearchParams(query)].filter(([, value]) => value);
  return String(new URLSearchParams(pairs.sort()));
}

let wanted = tidy(location.search);
let shown = wanted;

export const viewWanted = () => wanted;
export const viewIsShown = () => shown === wanted;
/** @param {string} name */
export const asked = (name) => new URLSearchParams(wanted).get(name) ?? "";

/**
 * Fires `view:change` on the document, for a live page to ask its socket.
 * @param {string | Record<string, string>} change an empty value takes its name out
 * @param {{afresh?: boolean, quietly?: boolean}} [how]
 *   `afresh` forgets the rest of the view, and `quietly` leaves the address as it is
 */
export function lookAt(change, { afresh = false, quietly = false } = {}) {
  const view = new URLSearchParams(afresh ? "" : wanted);
  for (const [name, value] of new URLSearchParams(change)) view.set(name, value);
  if (tidy(view) === wanted) return;
  wanted = tidy(view);
  if (!quietly) history.replaceState(history.state, "", address());
  if (isPatchable) fetchView().then((page) => page && show(page, true));
  else document.dispatchEvent(new Event("view:change"));
}

const address = () => location.pathname + (wanted && `?${wanted}`);

/** The page with the view that is wanted, unless another is wanted by the time that it comes. */
export async function fetchView() {
  const view = wanted;
  const page = await fetchPage(address());
  return page instanceof Document && view === wanted ? page : null;
}

const nearby = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting && viewIsShown()) lookAt(target.getAttribute("data-view") ?? "");
    }
  },
  { rootMargin: "0px 0px 100% 0px" },
);

/** Call it whenever the page has been patched. @param {string} view the one that it now shows */
export function markShown(view) {
  shown = view;
  for (const fold of document.querySelectorAll("details[data-fold]")) {
    fold.toggleAttribute("open", (asked(fold.id) || fold.getAttribute("data-fold")) !== "0");
  }
  nearby.disconnect();
  for (const link of document.querySelectorAll("[data-automatic]")) nearby.observe(link);
}

/** Asks by name for what the server chose, so that its next choice cannot move the page. */
export function settle() {
  const settled = document.querySelector("[data-settled]")?.getAttribute("data-settled");
  if (viewIsShown() && typeof settled === "string")
    lookAt(settled, { afresh: true, quietly: true });
}

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const fold = target.closest("details[data-fold] > summary")?.parentElement;
  if (fold) lookAt({ [fold.id]: fold.hasAttribute("open") ? "0" : "1" });

  const link = target.closest("a[data-view]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  lookAt(link.getAttribute("data-view") ?? "");
  if (!viewIsShown()) link.setAttribute("aria-busy", "true");
});
document.addEventListener("page:update", () => isPatchable && markShown(wanted));
markShown(wanted);
