/** The SPLINK table. One's own moves show at once, and slide back if the server says no. */

import { part } from "../../dom.js";
import { animate, say, shout } from "../../room/effects.js";
import { FANFARE, play } from "../../sound.js";
import { load, save } from "../../storage.js";
import { _ } from "../../text.js";
import { Board } from "./board.js";
import { face, foresee, freePlace, nameOf, WILD } from "./cards.js";
import { Coach } from "./coach.js";
import { Controls } from "./controls.js";
import { Votes } from "./votes.js";

const NEAR_MISS = 1400;
const IDLE_WARNING = 15000;

export class Table {
  celebration = 2200;
  /** This device's seat, if it has one. */
  me;
  /** Sent and not yet answered: {key, move, expected, to}. */
  #pending = [];
  #played = new Map();
  #count = 0;

  /** @param {import("../../room/cast.js").Host} host */
  constructor(host) {
    this.host = host;
    this.board = new Board();
    this.controls = new Controls(this);
    this.coach = new Coach(this);
    this.votes = new Votes(this);
    const lefty = part("left-handed");
    const turn = () => part("own").classList.toggle("left-handed", load("left-handed", false));
    lefty?.addEventListener("change", () => {
      save("left-handed", lefty.checked);
      turn();
    });
    lefty?.toggleAttribute("checked", turn());
  }

  get hand() {
    return this.view?.seats[this.me];
  }

  get active() {
    return Boolean(this.host.open() && this.hand && !this.hand.out && !this.view.over);
  }

  get touring() {
    return this.coach.touring;
  }

  seat(cast, fresh) {
    if (fresh || cast.mine[0] !== this.me) {
      [this.me] = cast.mine;
      [this.#pending, this.confirmed, this.controls.held] = [[], null, null];
      this.board.build(cast);
      this.coach.begin(cast);
      this.votes.forget();
    }
    this.cast = cast;
    this.board.label(cast);
  }

  show(view, events, accepted) {
    const foreseen = this.#pending.some(({ key, expected }) => expected && accepted.includes(key));
    this.#pending = this.#pending.filter(({ key }) => !accepted.includes(key));
    this.confirmed = view;
    const origins = events.map(
      (e) => e.card && e.from !== undefined && this.board.rectOf(e.seat, e.from),
    );
    this.#draw();
    events.forEach((event, at) => {
      if (origins[at] && !(foreseen && event.seat === this.me)) this.#fly(event, origins[at]);
      this.#tell(event);
    });
  }

  /** @param {boolean} expected whether to show it before the answer comes */
  make(move, expected, rect) {
    const frozen = this.view.freeze && this.view.freeze.seat !== this.me;
    const key = this.host.move(this.me, move);
    if (!key) return;
    if (move.card) this.votes.forget();
    const from = rect ?? (move.card && this.board.rectOf(this.me, move.from));
    const piles = this.view.piles.map((pile) => pile.card + pile.place);
    const sent = { key, move, expected: expected && !frozen };
    this.#pending.push(sent);
    this.#draw();
    if (!sent.expected || !move.card) return;
    const pile = this.view.piles.find((one) => !piles.includes(one.card + one.place));
    sent.to =
      move.type === "play" ? this.board.places[pile?.place] : this.board.slot(this.me, move.column);
    if (sent.to) this.board.fly(sent.to, pile?.card ?? move.card, from);
    play([660], 0.04, 0.15);
  }

  /** @returns {boolean} whether it was about one of this table's moves */
  refuse({ id, code, detail, beaten_by: winner }) {
    if (this.votes.retry(`${this.me}:${id}`, code)) return true;
    const lost = this.#pending.find(({ key }) => key === `${this.me}:${id}`);
    if (!lost) return false;
    this.#pending = this.#pending.filter((sent) => sent !== lost);
    this.#draw();
    const { from, card } = lost.move;
    if (lost.to)
      this.board.fly(this.board.slot(this.me, from), card, lost.to.getBoundingClientRect());
    const name = this.cast.players[winner]?.name;
    say(name ? _("%(name)s got there first!", { name }) : detail);
    play([196], 0.1, 0.2);
    return true;
  }

  reset() {
    this.#pending = [];
    if (this.confirmed) this.#draw();
  }

  /** Where one's own move comes from and goes to. */
  placesOf(move) {
    if (!move) return [];
    const { board, me, view } = this;
    const place = view.piles.find((pile) => pile.id === move.pile)?.place ?? freePlace(view);
    const to = move.type === "play" ? board.places[place] : board.slot(me, move.column);
    return [board.slot(me, move.from), to];
  }

  justPlayed(card) {
    return performance.now() - (this.#played.get(card) ?? -NEAR_MISS) < NEAR_MISS;
  }

  tick() {
    this.votes.send();
    const { freeze, idle } = this.view ?? {};
    const now = this.host.now();
    const count = freeze ? Math.max(1, 5 - Math.floor((freeze.until - now - 1) / 1000)) : 0;
    part("freeze").hidden = !freeze;
    if (freeze) {
      const { name } = this.cast.players[freeze.seat];
      const whose =
        freeze.seat === this.me ? _("Your FREEZE: go!") : _("%(name)s’s FREEZE", { name });
      part("freeze").textContent = `${whose} ${Math.min(count, 5)} SPLINK`;
      if (count !== this.#count && this.host.open()) play([1175], 0.08, 0.15);
    }
    this.#count = count;
    const seconds = Math.max(Math.ceil((idle?.at - now) / 1000), 0);
    part("idle").hidden = !(idle?.at - now < IDLE_WARNING);
    part("idle").textContent =
      idle?.then === "end"
        ? _("No cards played. The round ends in %(seconds)s", { seconds })
        : _("No cards played. Decks shift in %(seconds)s", { seconds });
  }

  #draw() {
    this.view = structuredClone(this.confirmed);
    for (const { move, expected } of this.#pending) if (expected) foresee(this.view, this.me, move);
    this.board.draw(this.view);
    this.controls.mark();
    this.coach.advise();
    this.votes.draw();
    part("stuck").hidden = !this.hand || this.cast.replay === true || this.touring;
  }

  #fly(event, from) {
    const target = this.board.places[event.place] ?? this.board.slot(event.seat, event.column);
    this.board.fly(target, event.as ?? event.card, from);
  }

  #tell(event) {
    const name = this.cast.players[event.seat]?.name;
    switch (event.type) {
      case "play":
        this.lastCard = event.as;
        if (event.seat !== this.me) {
          this.#played.set(event.as, performance.now());
          play([440], 0.03, 0.05);
        }
        if (event.card === WILD)
          say(_("%(name)s: “WILD %(card)s!”", { name, card: nameOf(event.as) }));
        break;
      case "pile_finished": {
        const ten = this.board.places[event.place].appendChild(face(this.lastCard));
        const frames = { opacity: [1, 1, 0], scale: [1, 1.15, 0.4] };
        animate(ten, frames, 600).then(() => ten.remove());
        play([784, 1047], 0.07, 0.15);
        break;
      }
      case "freeze":
        shout("FREEZE!");
        break;
      case "splink":
        shout(`${name}: SPLINK!`);
        play(FANFARE, 0.1);
        break;
      case "shift":
        say(_("Every Assist Deck shifts by one card."));
        break;
      case "over":
        if (this.hand) save("played", true);
        if (event.reason !== "out") shout(_("Round over"));
    }
  }
}
