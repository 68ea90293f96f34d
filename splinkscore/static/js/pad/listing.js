// @ts-check
/**
 * Everything that exists only on this device, in full, to be read out or typed in elsewhere.
 * It needs neither the server nor the match.
 * @typedef {import("./store.js").Kept} Kept
 * @typedef {import("./store.js").Item} Item
 * @typedef {import("./store.js").About} About
 */

import { showDialog } from "../dialog.js";
import { element } from "../dom.js";
import { namesUnder, save } from "../storage.js";
import { _ } from "../text.js";
import { fold } from "./parked.js";
import { hasSideScores } from "./rounds.js";
import { keptFor, PREFIX } from "./store.js";

/** @param {Kept} kept @returns {Item[]} */
export const unsent = (kept) => [...kept.outbox, ...kept.parked.flatMap(({ items }) => items)];

/** @param {Kept} kept */
const halfTyped = ({ draft, correction }) =>
  [correction?.edited ? correction : null, draft].filter((sheet) => sheet !== null);

/** @param {Kept} kept */
const holdsAnything = (kept) => unsent(kept).length + halfTyped(kept).length > 0;

/** The matches of which this device has something that the server has not. */
export const matchesKept = () =>
  namesUnder(PREFIX).filter((match) => holdsAnything(keptFor(match)));

/** @param {Item} item */
function headingOf({ action, number: n }) {
  return {
    record: _("Round %(n)s", { n }),
    correct: _("Change to round %(n)s", { n }),
    undo: _("Undo of round %(n)s", { n }),
    stop: _("End of the match after round %(n)s", { n }),
    draw: _("Tiebreak draw"),
    undo_decision: _("Undo of the last draw or early ending"),
  }[action];
}

/**
 * @param {string[]} headings
 * @param {[name: string, cells: (Node | string)[]][]} rows
 */
export function table(headings, rows) {
  const columns = headings.map((heading) => element("th", { scope: "col" }, heading));
  const lines = rows.map(([name, cells]) =>
    element(
      "tr",
      {},
      element("th", { scope: "row", class: "words" }, name),
      ...cells.map((cell) => element("td", {}, cell)),
    ),
  );
  return element(
    "table",
    { class: "data" },
    element("thead", {}, element("tr", {}, element("td"), ...columns)),
    element("tbody", {}, ...lines),
  );
}

/** @param {Record<string, any>[]} seats facts, or entries as typed @param {About} [about] */
function numbers(seats, about) {
  /** @param {Record<string, any>} seat @param {string} field */
  const text = (seat, field) => [seat[field] ?? ""].flat().join(", ");
  const known = new Set([...Object.keys(about?.fields ?? {}), ...seats.flatMap(Object.keys)]);
  const fields = [...known].filter((field) => seats.some((seat) => text(seat, field)));
  return table(
    fields.map((field) => about?.fields[field] ?? field),
    seats.map((seat, at) => [
      (hasSideScores(seats) ? about?.sides : about?.names)?.[at] ??
        _("Player %(n)s", { n: at + 1 }),
      fields.map((field) => text(seat, field)),
    ]),
  );
}

/** @param {string} heading @param {Node | false} body */
const section = (heading, body) => element("section", {}, element("h3", {}, heading), body);

/** @param {Item} item @param {About} [about] */
export function describe(item, about) {
  const { scores, cards, names } = item;
  const drawn = cards?.map((card, at) => [names?.[at], card].join(" ")).join(" · ");
  const body = drawn ? element("p", {}, drawn) : scores.length > 0 && numbers(scores, about);
  return section(headingOf(item), body);
}

/** @param {Kept} kept */
export function listing(kept) {
  const items = unsent(kept);
  // An entry and its undo come to nothing, but the server may have only the first of them.
  const net = fold(items).length ? fold(items) : items;
  return [
    ...net.map((item) => describe(item, kept.about)),
    ...halfTyped(kept).map(({ number: n, entries }) =>
      section(_("Round %(n)s, as far as it was typed", { n }), numbers(entries, kept.about)),
    ),
  ];
}

/**
 * Other matches too: the one that this pad replaces may have left numbers to type in again.
 * @param {string} match the pad's own
 * @param {string} trouble why they are not sent
 */
export function showUnsent(match, trouble) {
  const matches = matchesKept().sort((a, b) => Number(b === match) - Number(a === match));
  const body = matches
    .map(keptFor)
    .flatMap((kept) => [
      element("p", { class: "eyebrow" }, kept.about?.title ?? _("Another match")),
      ...listing(kept),
    ]);
  const why = _("If the server has a new address, open the pad there and type these in.");
  showDialog(_("Unsent rounds"), [`${trouble} ${why}`, ...body], { close: _("Close") });
}

/** @param {string} match */
export async function offerToDiscard(match) {
  const before = JSON.stringify(keptFor(match));
  const choices = { no: _("Keep them"), yes: _("Discard them") };
  const why = _("They exist only on this device. Do this only if they are not needed.");
  if ((await showDialog(_("Discard unsent rounds?"), [why], choices)) !== "yes") return;
  if (before === JSON.stringify(keptFor(match))) save(PREFIX + match, null);
  // A browser tells only the other tabs.
  dispatchEvent(new Event("storage"));
}

/** The numbers of a match that takes no more rounds. @param {string} match */
export function drawLeftOver(match) {
  const kept = keptFor(match);
  const place = /** @type {HTMLElement} */ (document.getElementById("left-over"));
  place.hidden = !holdsAnything(kept);
  if (place.dataset.shown === JSON.stringify(kept)) return;
  place.dataset.shown = JSON.stringify(kept);
  const discard = { type: "button", class: "button", click: () => offerToDiscard(match) };
  place.replaceChildren(
    element("h2", {}, _("Kept on this device")),
    ...listing(kept),
    element("button", discard, _("Discard")),
  );
}
