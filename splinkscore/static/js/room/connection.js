/**
 * A room as the server last described it. Fires `update`, `refused`, `state` and `closed`.
 * Nothing is ever resent: after a break the server's word replaces whatever was in flight.
 */

import { newId } from "../dom.js";
import { Socket } from "../socket.js";

const PING = 2500;

export class Connection extends EventTarget {
  /** Null until the first update. docs/protocol.md lists its fields. @type {any} */
  lobby = null;
  /** @type {{seats: number[], host: boolean, removed?: string, blocked?: boolean}} */
  you = { seats: [], host: false };
  deal = null;
  /** The table, in the game's own format. @type {any} */
  view = null;
  /** Round trip in ms. */
  lag = 0;
  #clock = { now: 0, running: false, since: 0 };
  #pinged = new Map();

  /** @param {string} path */
  constructor(path) {
    super();
    this.socket = new Socket({
      path: () => path,
      patience: PING * 3,
      onMessage: (message) => this.#take(message),
      onState: (up) => this.#fire("state", up),
    });
    setInterval(() => this.#ping(), PING);
  }

  /** The round's clock. */
  get now() {
    const { now, running, since } = this.#clock;
    return running ? now + Math.max(0, performance.now() - since) : now;
  }

  /** What is left of the countdown. */
  get wait() {
    return this.#clock.running ? Math.max(0, this.#clock.since - performance.now()) : 0;
  }

  get ticking() {
    return this.socket.up && this.#clock.running && this.wait === 0;
  }

  /** @returns {string | null} the message's id, if it was sent */
  send(type, fields = {}) {
    const id = newId();
    return this.socket.up && this.socket.send({ type, id, ...fields }) ? id : null;
  }

  #ping() {
    const id = this.send("ping");
    if (id) this.#pinged.set(id, performance.now());
    else this.#pinged.clear();
  }

  #take(message) {
    switch (message.type) {
      case "you":
        this.you = message;
        break;
      case "update": {
        const { now, running, wait, deal, view } = message;
        this.#clock = { now, running, since: performance.now() + wait };
        Object.assign(this, { deal, view, lobby: message.lobby ?? this.lobby });
        this.#fire("update", message);
        break;
      }
      case "pong":
        this.lag = Math.round(performance.now() - (this.#pinged.get(message.id) ?? 0));
        this.#pinged.delete(message.id);
        this.#fire("state", true);
        break;
      case "refused":
        this.#fire("refused", message);
        break;
      default:
        this.socket.end();
        this.#fire("closed", message);
    }
  }

  #fire(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
