/** SPLINK's keypad. It follows the table: every pile count, then every deduction. */

import { config, Pad } from "../../pad/pad.js";
import { _ } from "../../text.js";
import { splinkRules } from "./rules.js";
import "./timers.js";

const LONGEST = 4;
const MOST = { points: config.limits.points, deduction: config.limits.dearest.at(-1) };
const rules = splinkRules(config.options, config.limits);
const pad = new Pad(rules);
const everyBox = ["points", "deduction"].flatMap((field) =>
  pad.seats.map(({ position: seat }) => ({
    seat,
    field,
    input: document.getElementById(`${field}-${seat}`),
  })),
);

/** Those of the players who are in this round. */
let boxes = everyBox;
let current = boxes[0];
/** Whether the next digit replaces what the box holds. */
let fresh = true;
/** Whether the keys are cards. It is chosen for each box, so that 12 never turns into 1 and 2. */
let inCards = false;

const entryOf = (box) => pad.sheet.entries[box.seat];
const stackOf = (box) => (box.field === "deduction" ? entryOf(box).stack : null);
const isBlank = (box) => entryOf(box)[box.field] === "" && !stackOf(box);
const faultOf = (box) => pad.problems.find((p) => p.seat === box.seat && p.field === box.field);

const cursorAt = (box, changes) => ({
  box: everyBox.indexOf(box),
  fresh: true,
  cards: Boolean(stackOf(box)),
  ...changes,
});

/** The pad keeps the cursor with the numbers, so a reload or another tab finds it where it was. */
function readCursor() {
  const { resting, cursor } = pad;
  const playing = everyBox.filter((box) => !resting.includes(box.seat));
  boxes = playing.length ? playing : everyBox;
  const kept = cursor && boxes.includes(everyBox[cursor.box]);
  const place = kept ? cursor : cursorAt(boxes.find(isBlank) ?? boxes[0]);
  [current, fresh, inCards] = [everyBox[place.box], place.fresh, place.cards];
}

function showCursor() {
  current.input.focus({ preventScroll: true });
  current.input.scrollIntoView({ block: "nearest" });
}

function select(box, changes) {
  pad.cursor = cursorAt(box, changes);
  showCursor();
}

function advance() {
  const at = boxes.indexOf(current);
  const blank = [...boxes.slice(at + 1), ...boxes.slice(0, at)].find(isBlank);
  select(blank ?? current);
  return Boolean(blank);
}

/** After a finished number. A correction has no blanks, so there it is the next box. */
function moveOn() {
  const next = boxes[boxes.indexOf(current) + 1];
  if (!advance() && pad.sheet.correcting && next) select(next, { moved: true });
}

function write(changes, cards = false) {
  const cursor = cursorAt(current, { fresh: false, cards });
  pad.edit((entries) => Object.assign(entries[current.seat], changes), cursor);
  current.input.scrollIntoView({ block: "nearest" });
}

function writeNumber(text) {
  write(current.field === "points" ? { points: text } : { deduction: text, stack: null });
}

function digit(key) {
  const held = fresh ? "" : entryOf(current)[current.field];
  const text = String(Number((held + key).slice(0, LONGEST)));
  writeNumber(text);
  return text;
}

const KEYS = {
  digit(key) {
    if (inCards) return KEYS.card(key);
    const text = digit(key);
    // If another digit would make too big a number, there is no need to tap Next.
    const complete = text === "0" || text * 10 > MOST[current.field];
    if (complete && !faultOf(current)) moveOn();
  },
  card(face) {
    write({ deduction: "", stack: [...(entryOf(current).stack ?? []), face] }, true);
  },
  erase() {
    const stack = stackOf(current);
    if (stack) write({ stack: stack.length > 1 ? stack.slice(0, -1) : null }, true);
    else if (!isBlank(current)) writeNumber(entryOf(current)[current.field].slice(0, -1));
    else if (current !== boxes[0]) step(-1);
  },
  out() {
    if (current.field !== "deduction") return;
    writeNumber("0");
    moveOn();
  },
  bothOut() {
    const { seats } = pad.sides.find((side) => side.seats.some((s) => s.position === current.seat));
    const own = boxes.filter(
      (box) => box.field === "deduction" && seats.some((seat) => seat.position === box.seat),
    );
    pad.edit(
      (entries) => {
        for (const { seat } of own) Object.assign(entries[seat], { deduction: "0", stack: null });
      },
      cursorAt(own.at(-1)),
    );
    moveOn();
  },
  mode: () => select(current, { cards: !inCards }),
  /** Stays on a blank or a fault, so a habit of tapping it after every number skips nobody. */
  next() {
    if (faultOf(current) || pad.cursor?.moved) select(current);
    else if (!advance()) step(1);
  },
};

const keys = document.querySelector(".keys");
keys.addEventListener("mousedown", (event) => event.preventDefault());
keys.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-key]");
  if (button) KEYS[button.dataset.key](button.value);
});

for (const box of everyBox) {
  // A window or a closing dialog gives the focus back to an old box, which is no choice of anyone's.
  box.input.addEventListener("focus", ({ relatedTarget: from }) => {
    if (box !== current && from && !from.closest("dialog")) select(box);
  });
  box.input.addEventListener("click", () => select(box));
  // Pasting, dictation and screen readers' own keyboards.
  box.input.addEventListener("input", () => {
    const typed = box.input.value.replace(/\D/g, "").slice(0, LONGEST);
    select(box);
    writeNumber(typed);
  });
}

const step = (by) => select(boxes[(boxes.indexOf(current) + by + boxes.length) % boxes.length]);
const HARDWARE = {
  Backspace: KEYS.erase,
  Delete: () => writeNumber(""),
  s: KEYS.out,
  Enter: () => (faultOf(current) ? select(current) : advance() || pad.save()),
  ArrowDown: () => step(1),
  ArrowUp: () => step(-1),
  ArrowLeft: () => step(boxes.length / 2),
  ArrowRight: () => step(boxes.length / 2),
};

pad.onKey((key) => (/^\d$/.test(key) ? digit : HARDWARE[key.replace(/^S$/, "s")]));

function drawSeat({ position: seat }, problems) {
  const entry = pad.sheet.entries[seat];
  const own = everyBox.filter((box) => box.seat === seat);
  const shown = own.map((box) => {
    const problem = problems.find((p) => p.seat === seat && p.field === box.field);
    const unfinished = box === current && !fresh && entry[box.field].length === 1;
    const fault = (pad.strict || !(isBlank(box) || unfinished)) && problem?.message;
    box.input.value = stackOf(box) ? rules.deduction(entry) : entry[box.field];
    box.input.disabled = !boxes.includes(box);
    box.input.classList.toggle("current", box === current);
    box.input.classList.toggle("out", box.field === "deduction" && entry.deduction === "0");
    box.input.setAttribute("aria-invalid", Boolean(fault));
    return fault;
  });
  const fault = document.getElementById(`fault-${seat}`);
  const message = shown.find(Boolean);
  fault.textContent = message ? `${pad.seats[seat].name}: ${message}` : "";
  fault.hidden = !message;
  const note = document.getElementById(`note-${seat}`);
  const out = entry.deduction === "0" && "SPLINK!";
  const resting = pad.resting.includes(seat) && _("Not in this round");
  note.textContent = resting || entry.stack?.join(" ") || out || pad.seats[seat].symbol_name;
}

function drawKeys(complete) {
  const { name, symbol_name: symbol } = pad.seats[current.seat];
  const prompt = document.getElementById("prompt");
  prompt.dataset.tone = current.input.closest(".side").dataset.tone;
  if (inCards) {
    const cards = stackOf(current)?.join(" + ");
    prompt.textContent = cards ?? _("%(name)s: tap each card left", { name });
  } else if (complete && fresh && !pad.sheet.correcting) {
    prompt.textContent = _("Check the totals, then save");
  } else if (current.field === "points") {
    prompt.textContent = _("%(symbol)s cards on the piles", { symbol });
  } else prompt.textContent = _("%(name)s’s deduction", { name });

  for (const key of keys.querySelectorAll("[data-mode]")) {
    key.hidden = key.dataset.mode !== (inCards ? "cards" : "number");
  }
  for (const key of keys.querySelectorAll("[data-key=out], [data-key=bothOut], [data-key=mode]")) {
    key.disabled = current.field !== "deduction";
  }
}

pad.addEventListener("render", () => {
  readCursor();
  const problems = pad.problems;
  for (const seat of pad.seats) drawSeat(seat, problems);
  drawKeys(problems.length === 0);
});
pad.addEventListener("begin", showCursor);
pad.addEventListener("problem", ({ detail }) =>
  select(boxes.find((box) => box.seat === detail.seat && box.field === detail.field)),
);
pad.start();
