/** Deck Splash's keypad: one tap for each player's card, around the table. */

import { icon } from "../../dom.js";
import { config, Pad } from "../../pad/pad.js";
import { _ } from "../../text.js";
import { deckSplashRules } from "./rules.js";

const pad = new Pad(deckSplashRules(config.options, config.limits));
const tiles = pad.seats.map(({ position }) => document.getElementById(`seat-${position}`));
let current = 0;
/** Whom "Gave a Joker" charges: the player just entered, or else the one chosen. */
let giver = 0;

const inPlay = () =>
  pad.seats.map((seat) => seat.position).filter((at) => !pad.resting.includes(at));
const blanks = () => {
  const { entries } = pad.sheet;
  return inPlay().filter((seat) => !entries[seat].card);
};

/** The pad keeps the cursor with the cards, so a reload or another tab finds it where it was. */
function readCursor() {
  const { cursor } = pad;
  const kept = cursor && [cursor.seat, cursor.giver].every((seat) => inPlay().includes(seat));
  current = kept ? cursor.seat : (blanks()[0] ?? inPlay()[0] ?? 0);
  giver = kept ? cursor.giver : current;
}

const showCursor = () => tiles[current].scrollIntoView({ block: "nearest" });

function select(seat, entered = seat) {
  pad.cursor = { seat, giver: entered };
  showCursor();
}

function write(seat, changes) {
  pad.edit((entries) => Object.assign(entries[seat], changes), { seat: current, giver: seat });
}

const step = (by) => select(inPlay().at((inPlay().indexOf(current) + by) % inPlay().length));

const KEYS = {
  card(card) {
    write(current, { card });
    const faulty = pad.problems.some((problem) => problem.seat === current);
    // A correction has no blanks, and goes round the table all the same.
    const waiting = pad.sheet.correcting ? inPlay().filter((seat) => seat > current) : blanks();
    if (!faulty) select(waiting.find((seat) => seat > current) ?? waiting[0] ?? current, current);
  },
  given() {
    const given = pad.sheet.entries[giver].jokers_given;
    write(giver, { jokers_given: (given + 1) % (config.limits.most_given + 1) });
  },
  erase() {
    if (!pad.sheet.entries[current].card && current !== inPlay()[0]) step(-1);
    write(current, { card: null, jokers_given: 0 });
  },
};

document.querySelector(".keys").addEventListener("click", ({ target }) => {
  const button = target.closest("[data-key]");
  if (button) KEYS[button.dataset.key](button.value);
});
for (const [seat, tile] of tiles.entries()) tile.addEventListener("click", () => select(seat));

const CARD_KEYS = { 1: "A", 0: "10", T: "10", X: "JOKER" };
const HARDWARE = {
  G: KEYS.given,
  BACKSPACE: KEYS.erase,
  ENTER: () => pad.save(),
  ARROWRIGHT: () => step(1),
  ARROWDOWN: () => step(1),
  ARROWLEFT: () => step(-1),
  ARROWUP: () => step(-1),
};
pad.onKey((key) => {
  const name = key.toUpperCase();
  const card = CARD_KEYS[name] ?? (/^[2-9AJQK]$/.test(name) && name);
  return card ? () => KEYS.card(card) : HARDWARE[name];
});

pad.addEventListener("render", () => {
  readCursor();
  const { sheet, problems, resting } = pad;
  const dealer = inPlay()[(sheet.number - 1) % inPlay().length];
  const shown = problems.filter(({ seat }) => pad.strict || sheet.entries[seat].card);
  tiles.forEach((tile, seat) => {
    const { card, jokers_given: given } = sheet.entries[seat];
    const held = tile.querySelector(".held-card");
    held.replaceChildren(card === "JOKER" ? icon("joker") : (card ?? ""));
    held.setAttribute("aria-label", card ?? _("No card yet"));
    tile.querySelector(".given").textContent = given
      ? `+${given * config.limits.joker_penalty}`
      : "";
    tile.querySelector(".deals").hidden = seat !== dealer;
    tile.disabled = resting.includes(seat);
    tile.setAttribute("aria-current", seat === current);
    tile.classList.toggle(
      "wrong",
      shown.some((problem) => problem.seat === seat),
    );
  });
  const { name } = pad.seats[current];
  const fault = shown.find((problem) => problem.seat === current) ?? shown[0];
  const asking = problems.length
    ? _("%(name)s’s card", { name })
    : _("Check the totals, then save");
  const prompt = document.getElementById("prompt");
  prompt.textContent = fault ? fault.message : asking;
  prompt.classList.toggle("red", Boolean(fault));
  document.getElementById("dealer").textContent = _("%(name)s deals", pad.seats[dealer]);
  document.getElementById("giver").textContent = pad.seats[giver].name;
  const gave = sheet.entries[giver].jokers_given > 0;
  document.querySelector("[data-key=given]").setAttribute("aria-pressed", gave);
});
pad.addEventListener("begin", showCursor);
pad.addEventListener("problem", ({ detail }) => select(detail.seat));

document.addEventListener("submit", (event) => {
  if (event.target.id !== "draw") return;
  event.preventDefault();
  const typed = [...new FormData(event.target).values()];
  const names = [...event.target.querySelectorAll("legend")].map((name) => name.textContent);
  pad.draw(event.submitter.value === "table" ? typed : null, names);
});
pad.start();
