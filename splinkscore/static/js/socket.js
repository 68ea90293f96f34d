/** A WebSocket that reconnects, and that treats silence as a lost connection. */

const LONGEST_WAIT = 5000;

export class Socket {
  #socket = null;
  #timer = 0;
  #failures = 0;
  #ended = false;

  /**
   * @param {object} how
   * @param {() => string} how.path asked again for each attempt
   * @param {number} how.patience ms without a message before the connection counts as lost
   * @param {(message: any) => void} how.onMessage gets parsed JSON, or a binary frame's Blob
   * @param {(up: boolean) => void} how.onState
   */
  constructor(how) {
    this.how = how;
    this.up = false;
    addEventListener("offline", () => this.#lost());
    addEventListener("online", () => this.#open());
    // A page that comes back from history has missed whatever was sent meanwhile.
    addEventListener("pagehide", () => this.#drop());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#open());
    // A tablet that slept holds a socket that looks open and is not.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && Date.now() - this.heard > how.patience / 2) this.#open();
    });
    this.#open();
  }

  /** @returns {boolean} whether it was sent */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  end() {
    this.#ended = true;
    this.#drop();
  }

  #open() {
    if (this.#ended) return;
    if (this.up) this.#report(false);
    this.#drop();
    this.#socket = new WebSocket(location.origin.replace("http", "ws") + this.how.path());
    this.#socket.onclose = () => this.#lost();
    this.#socket.onmessage = (event) => {
      this.#failures = 0;
      this.#listen();
      if (!this.up) this.#report(true);
      this.how.onMessage(event.data instanceof Blob ? event.data : JSON.parse(event.data));
    };
    this.#listen();
  }

  #listen() {
    this.heard = Date.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lost(), this.how.patience);
  }

  #lost() {
    if (this.#ended) return;
    this.#drop();
    this.#report(false);
    // The spread keeps a whole hall from coming back in the same instant.
    const wait = Math.min(400 * 2 ** this.#failures++, LONGEST_WAIT) * (0.5 + Math.random() / 2);
    this.#timer = setTimeout(() => this.#open(), wait);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  #report(up) {
    this.up = up;
    this.how.onState(up);
  }
}
