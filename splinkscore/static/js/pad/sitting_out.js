// @ts-check
/** The switches that take a player out of the round on the sheet, or put them back. */

import { _ } from "../text.js";

/** @param {import("./pad.js").Pad} pad */
export function startSittingOut(pad) {
  const dialog = /** @type {HTMLElement} */ (document.getElementById("sitting-out"));
  const switches = [...dialog.querySelectorAll("input")];

  function draw() {
    const { sheet, resting, absent } = pad;
    const playing = pad.sides.filter((/** @type {{seats: {position: number}[]}} */ side) =>
      side.seats.some((seat) => !resting.includes(seat.position)),
    );
    // Two sides must play, so the last player of either stays in.
    const needed = (playing.length > 2 ? [] : playing)
      .map((/** @type {{seats: {position: number}[]}} */ side) =>
        side.seats.map((seat) => seat.position).filter((at) => !resting.includes(at)),
      )
      .filter((/** @type {number[]} */ seats) => seats.length === 1)
      .flat();
    switches.forEach((input, at) => {
      input.checked = resting.includes(at);
      input.disabled = needed.includes(at) || (absent.includes(at) && !sheet.correcting);
    });
    const heading = _("Who sits out round %(n)s?", { n: sheet.number });
    dialog.querySelector("h2")?.replaceChildren(heading);
  }

  switches.forEach((input, at) => {
    input.addEventListener("change", () => {
      const usual = pad.absent.includes(at);
      pad.edit((_entries, sitsOut) => {
        if (input.checked === usual) delete sitsOut[at];
        else sitsOut[at] = input.checked;
      }, null);
    });
  });
  pad.addEventListener("render", draw);
  pad.addEventListener("sides:render", draw);
}
