/** Teaches the game in a guided round, and gives hints in practice. */

import { part } from "../../dom.js";
import { load, save } from "../../storage.js";
import { _ } from "../../text.js";
import { movesFrom, nameOf, SOURCES, WILD } from "./cards.js";

const TOUR = [
  ["source-stack", () => _("This is your Stack. Get rid of all ten cards to shout SPLINK!")],
  ["piles", () => _("Piles start with a 1 and go up in one colour. Each card you add is a point.")],
  [
    "stash",
    () => _("Park cards in your Stash, counting down: light Sun on dark Moon, Moon on Sun."),
  ],
  ["flip", () => _("Nothing fits? Flip for a new card. There are no turns, so be quick!")],
];

export class Coach {
  #step = TOUR.length;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
    part("tour-next").addEventListener("click", () => {
      this.#step += 1;
      if (!this.touring) table.host.resume();
      this.advise();
    });
    this.switch = part("hints");
    this.switch?.addEventListener("change", () => {
      save("hints", this.switch.checked);
      this.advise();
    });
  }

  get touring() {
    return this.#step < TOUR.length;
  }

  begin({ guided, practice, mine }) {
    this.#step = guided && mine.length && this.table.host.now() === 0 ? 0 : TOUR.length;
    if (!this.switch) return;
    this.switch.closest("label").hidden = !practice;
    // On for a first game, since "Play now" may be someone's first sight of SPLINK.
    this.switch.checked = practice && (guided || load("hints", !load("played", false)));
  }

  advise() {
    if (this.table.host.open()) this.#step = TOUR.length;
    const hinting = this.switch?.checked && this.table.hand && !this.table.view.over;
    const [id, text] = this.touring ? TOUR[this.#step] : (hinting && this.#hint()) || [];
    for (const lit of document.querySelectorAll(".hinted")) {
      if (lit.id !== id) lit.classList.remove("hinted");
    }
    part(id)?.classList.add("hinted");
    part("advice").textContent = text?.() ?? "";
    part("tour-next").hidden = !this.touring;
    part("tour-next").textContent = this.#step === TOUR.length - 1 ? _("Play!") : _("Next");
  }

  #hint() {
    const { view, me, hand, controls } = this.table;
    if (hand.out) return [null, () => _("You are out! Now it is up to your partner.")];
    if (view.freeze && view.freeze.seat !== me) return [null, () => _("Frozen: wait for five.")];
    if (controls.held && movesFrom(view, me, controls.held.from).length) {
      return [null, () => _("Now tap a lit place.")];
    }
    const moves = SOURCES.flatMap((from) => movesFrom(view, me, from));
    const move =
      moves.find((m) => m.type === "play") ??
      moves.find((m) => m.from === "stack") ??
      moves.find((m) => m.type === "combine");
    if (!move) return ["flip", () => _("Nothing fits. Flip for a new card.")];
    const card = nameOf(move.card);
    const id = `source-${move.from}`;
    if (move.type === "combine")
      return [id, () => _("Move this column onto another, to make room.")];
    if (move.type === "stash") return [id, () => _("Tap your %(card)s, then a column.", { card })];
    if (move.card === WILD) return [id, () => _("A WILD can be any card. Tap it, then choose.")];
    return [id, () => _("Tap your %(card)s to play it.", { card })];
  }
}
