/** A room's page: which of the seats, the table and the score is showing, and the way between. */

import { stayAwake } from "../awake.js";
import { showDialog } from "../dialog.js";
import { dialogIsOpen, element, part } from "../dom.js";
import { FANFARE, play } from "../sound.js";
import { _, number } from "../text.js";
import { castOf, config, Table } from "./cast.js";
import { Connection } from "./connection.js";
import { say } from "./effects.js";
import { LobbyView } from "./lobby.js";
import { tellNews } from "./news.js";

const SLOW = 250;
const room = new Connection(config.path);
const seats = new LobbyView(room);
const table = new Table({
  now: () => room.now,
  open: () => room.ticking,
  resume: () => room.send("pause", { paused: false }),
  move(seat, move) {
    const id = room.send("move", { deal: room.deal, seat, move });
    return id && `${seat}:${id}`;
  },
});

let dealt = null;
let scored = "";
/** Set while the end of a round is still on show. */
let celebrating = 0;
let counted = "";

const mySeats = () => (config.screen ? [] : room.you.seats);

function endCelebration() {
  clearTimeout(celebrating);
  celebrating = 0;
  draw();
}

function draw() {
  const { lobby, you } = room;
  const { phase } = lobby;
  const atTable = phase === "playing" || celebrating > 0;
  // One player's Rematch leaves the others with the result, until they have seen enough of it.
  const result = phase !== "seating" || Boolean(lobby.previous);
  const ready = you.seats.length > 0 && you.seats.every((seat) => lobby.seats[seat].ready);
  const over = phase === "finished";
  const invited = phase === "seating" && result && you.seats.length > 0 && !ready;
  const full = lobby.seats.every((seat) => seat.name);
  const inCharge = you.host || (lobby.solo && you.seats.length > 0);
  const mayPause = phase === "playing" && inCharge && !lobby.counts;
  document.body.classList.toggle("set-deal", Boolean(lobby.set_deal));
  document.body.classList.toggle("at-table", atTable);
  part("table").hidden = !atTable;
  part("between").hidden = atTable;
  part("skip").hidden = !celebrating;
  part("invitation").hidden = phase !== "seating" || lobby.fixed || (result && full);
  part("score").hidden = !result;
  part("pause").hidden = !mayPause;
  part("resume").hidden = !mayPause;
  part("end").hidden = !you.host || !["playing", "scored"].includes(phase);
  // One list of seats, shown wherever the host needs it.
  const home = part(atTable ? "menu-seats" : "between-seats");
  if (!home.contains(part("seat-list"))) home.append(part("seat-list"));

  const titles = {
    seating: result ? _("Rematch?") : _("Take your seats"),
    finished: _("Match over"),
  };
  const round = _("Round %(n)s", { n: lobby.number });
  const usual = atTable ? round : (titles[phase] ?? round);
  const attempt = lobby.counts ? _("One try") : _("Practice");
  part("heading").textContent = lobby.set_deal ? attempt : usual;
  // The new totals would give away cards that are still face down.
  if (!celebrating) drawTotals(lobby.totals);

  part("ready").hidden = over || invited || you.seats.length === 0;
  part("ready").setAttribute("aria-pressed", ready);
  const going = phase === "scored" ? _("Next round") : _("I’m ready");
  part("ready").textContent = ready ? _("Ready. Waiting for the others…") : going;
  part("start").hidden = over || !you.host || lobby.solo;
  part("rematch").hidden = !(over || invited) || lobby.fixed || !(you.host || you.seats.length);
  part("onward")?.toggleAttribute("hidden", !over);
  part("seating-note").hidden = over;
  seats.draw();
  fetchScore();
}

function drawTotals(totals) {
  const shown = totals.length > 4 || !totals.some(Boolean) ? [] : totals;
  part("totals").replaceChildren(
    ...shown.map((total, side) => element("b", { "data-tone": side }, number(total))),
  );
}

function fetchScore() {
  const { phase, match, previous, number: round, totals, seats } = room.lobby;
  const gone = seats.map((seat) => seat.withdrawn);
  const wanted = JSON.stringify([phase, match ?? previous, round, totals, gone]);
  if (part("score").closest("[hidden]") || wanted === scored) return;
  scored = wanted;
  // The result must not blink when someone asks for a rematch.
  if (!previous) part("score").replaceChildren();
  window.htmx.ajax("GET", part("score").dataset.from, "#score").catch(() => {
    scored = "";
  });
}

function drawVeil() {
  const { lobby, wait } = room;
  const steps = ["SPLINK!", _("Set…"), _("Ready…")];
  if (config.takes_turns) steps[0] = _("Go!");
  let text = wait > 0 ? steps[Math.min(Math.floor(wait / 700), 2)] : "";
  if (text && text !== counted) play(text === steps[0] ? FANFARE : [392], 0.1);
  counted = text;
  if (!room.socket.up) text = _("Connection lost. Reconnecting…");
  else if (lobby?.phase !== "playing") text = "";
  else if (lobby.paused) text = table.touring ? "" : _("Paused");
  else if (!text && !room.ticking) text = _("Waiting for a player to return…");
  part("veil").hidden = !text;
  part("veil").classList.toggle("stopped", !counted || !room.socket.up);
  // A stopped clock must not be time to study the table.
  part("veil").classList.toggle("covering", Boolean(lobby?.counts));
  part("resume").classList.toggle("offered", Boolean(room.socket.up && lobby?.paused));
  if (part("veil-text").textContent !== text) part("veil-text").textContent = text;
}

room.addEventListener("update", ({ detail: update }) => {
  const { lobby, view } = room;
  if (view && lobby.playing.length) {
    const fresh = dealt !== room.deal;
    if (fresh || update.lobby) table.seat(castOf(lobby, mySeats()), fresh);
    if (fresh) endCelebration();
    dealt = room.deal;
    const ended = update.events.some((event) => event.type === "over");
    if (ended) celebrating = setTimeout(endCelebration, table.celebration);
    if (update.lobby || ended) draw();
    table.show(view, update.events, update.accepted);
  } else if (update.lobby) draw();
  drawVeil();
});

room.addEventListener("refused", ({ detail: refusal }) => {
  if (!table.refuse(refusal)) say(refusal.detail);
});

room.addEventListener("state", ({ detail: up }) => {
  const light = part("signal");
  light.dataset.state = up ? "live" : "stale";
  light.classList.toggle("slow", room.lag > SLOW);
  const quality = room.lag > SLOW ? _("Slow Wi-Fi") : "";
  light.textContent = up ? quality : _("Offline");
  part("between").inert = !up;
  if (!up) table.reset();
  // The score may have been asked for while the connection was down.
  if (up && room.lobby) fetchScore();
  drawVeil();
});

room.addEventListener("closed", async ({ detail: message }) => {
  const ok = message.code === "forbidden" ? _("Watch the match") : _("Try again");
  if (message.detail) await showDialog(_("You left the room"), [message.detail], { ok });
  location.reload();
});

const ACTIONS = {
  ready: (button) => room.send("ready", { ready: button.getAttribute("aria-pressed") !== "true" }),
  start: () => room.send("start"),
  pause: () => room.send("pause", { paused: !room.lobby.paused }),
  resume: () => room.send("pause", { paused: false }),
  skip: endCelebration,
  rematch() {
    room.send("rematch");
    if (room.you.seats.length) room.send("ready", { ready: true });
  },
  async end(button) {
    button.closest("dialog").close();
    const why = _("It is decided on the finished rounds. A round in play is discarded.");
    const choices = { yes: _("End the match"), no: _("Play on") };
    if ((await showDialog(_("End the match now?"), [why], choices)) === "yes") room.send("end");
  },
};
for (const [id, action] of Object.entries(ACTIONS)) {
  part(id).addEventListener("click", () => action(part(id)));
}

// A button that kept the focus would take the Space that is meant for the table.
function giveKeysBack() {
  if (!part("table").hidden && !dialogIsOpen()) document.activeElement?.blur();
}
document.addEventListener("close", giveKeysBack, { capture: true });
document.addEventListener("click", ({ detail }) => detail > 0 && giveKeysBack());

// Reloading must not take another seat whose link this browser opens later.
if (config.seat) {
  const address = new URL(location);
  address.searchParams.set("seat", config.seat);
  history.replaceState(null, "", address);
}

tellNews(room);
stayAwake();
setInterval(() => {
  if (!room.lobby) return;
  drawVeil();
  if (!part("table").hidden) table.tick();
}, 100);
