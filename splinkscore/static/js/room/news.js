// @ts-check
/** Tells people what someone else has done to their seat or their round. */

import { showDialog } from "../dialog.js";
import { _ } from "../text.js";
import { say } from "./effects.js";

/** @param {import("./connection.js").Connection} room */
export function tellNews(room) {
  let before = room.lobby;
  /** @type {string | undefined} */
  let removed;
  room.addEventListener("update", () => {
    const { lobby, you, view } = room;
    if (lobby === before) return;
    if (you.removed && you.removed !== removed) tellRemoval(room);
    lobby.seats.forEach((/** @type {any} */ { name, withdrawn }, /** @type {number} */ at) => {
      if (withdrawn && before?.seats[at]?.withdrawn === false) {
        say(_("%(name)s has withdrawn.", { name }));
      }
    });
    const notice = /** @type {HTMLElement} */ (document.getElementById("broken-off"));
    notice.hidden = lobby.phase === "playing" || !view || Boolean(view.over);
    [before, removed] = [lobby, you.removed];
  });
}

/** @param {import("./connection.js").Connection} room */
function tellRemoval({ lobby, you }) {
  const name = you.removed;
  const heading = lobby.fixed
    ? _("The organiser has taken %(name)s out of this match", { name })
    : _("The host has removed %(name)s", { name });
  let next = _("You can stay and watch.");
  if (you.seats.length) next = _("The other players on this device keep their seats.");
  else if (!(lobby.fixed || you.blocked)) {
    next = _("You can watch, and take a free seat before a match starts.");
  }
  showDialog(heading, [next], { ok: _("OK") });
}
