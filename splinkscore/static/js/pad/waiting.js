/** On every page: points to pads whose rounds have not reached the server. */

import { ask } from "../ask.js";
import { element } from "../dom.js";
import { load, namesUnder, save } from "../storage.js";
import { _, ngettext } from "../text.js";
import { PREFIX } from "./store.js";

const pads = load("pads", []);
const label = (title) => title?.split(" · ")[1] ?? _("a match");

function notice(match) {
  const { outbox = [], parked = [] } = load(PREFIX + match, {});
  const count = outbox.length + parked.flatMap(({ items }) => items).length;
  if (count === 0) return null;
  const name = label(pads.find((pad) => pad.match === match)?.title);
  const text = ngettext(
    "One entry for %(name)s is not sent yet.",
    "%(count)s entries for %(name)s are not sent yet.",
    count,
    { name },
  );
  async function discard() {
    const choices = { no: _("Keep them"), yes: _("Discard them") };
    const why = _("They exist only on this device. Do this only if the match is gone.");
    if ((await ask(_("Discard unsent rounds?"), [why], choices)) !== "yes") return;
    save(PREFIX + match, null);
    row.remove();
  }
  const row = element(
    "div",
    { class: "notice warning row" },
    element("b", {}, text),
    element("a", { class: "button", href: `/matches/${match}/pad/` }, _("Open its pad")),
    element("button", { type: "button", class: "button quiet", click: discard }, _("Discard")),
  );
  return row;
}

const place = document.getElementById("waiting-rounds");
place.append(...namesUnder(PREFIX).map(notice).filter(Boolean));
place.hidden = place.children.length === 0;

document
  .getElementById("stored-pads")
  ?.append(
    ...pads.map((pad) =>
      element("a", { class: "button big", href: pad.address }, label(pad.title)),
    ),
  );
