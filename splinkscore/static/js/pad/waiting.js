/** On every page: points to pads whose rounds have not reached the server. */

import { showDialog } from "../dialog.js";
import { element } from "../dom.js";
import { load } from "../storage.js";
import { _, ngettext } from "../text.js";
import { listing, matchesKept, offerToDiscard, unsent } from "./listing.js";
import { keptFor } from "./store.js";

const pads = load("pads", []);
const label = (title) => title?.split(" · ")[1] ?? _("a match");

function notice(match) {
  const kept = keptFor(match);
  const listedBelow = document.getElementById("gone")?.dataset.match === match;
  if (listedBelow) return null;
  const count = unsent(kept).length;
  const name = kept.about?.title ?? label(pads.find((pad) => pad.match === match)?.title);
  const text = count
    ? ngettext(
        "One entry for %(name)s is not sent yet.",
        "%(count)s entries for %(name)s are not sent yet.",
        count,
        { name },
      )
    : _("A round for %(name)s is half typed.", { name });
  async function show() {
    const choices = { close: _("Close"), discard: _("Discard") };
    if ((await showDialog(name, listing(kept), choices)) === "discard") offerToDiscard(match);
  }
  return element(
    "div",
    { class: "notice warning row" },
    element("b", {}, text),
    element("a", { class: "button", href: `/matches/${match}/pad/` }, _("Open its pad")),
    element("button", { type: "button", class: "button", click: show }, _("Show")),
  );
}

function draw() {
  const place = document.getElementById("waiting-rounds");
  place.replaceChildren(...matchesKept().map(notice).filter(Boolean));
  place.hidden = place.children.length === 0;
}

for (const chance of ["storage", "pageshow"]) addEventListener(chance, draw);
document.addEventListener("page:update", draw);
draw();

document
  .getElementById("stored-pads")
  ?.append(
    ...pads.map((pad) =>
      element("a", { class: "button big", href: pad.address }, label(pad.title)),
    ),
  );
