// @ts-check
/** Keeps a night's screen current: when another phone changes it, and as the clock runs on. */

import { catchUp } from "./forms.js";
import { Socket } from "./socket.js";

const EVERY = 30000;
const PATIENCE = 25000;

const shown = () => /** @type {HTMLElement} */ (document.querySelector("[data-night]")).dataset;
const refresh = () => document.hidden || catchUp();

new Socket({
  path: () => `/ws/tournaments/${shown().night}/tables/?version=${shown().version}`,
  patience: PATIENCE,
  onMessage({ type, version }) {
    if (type === "gone" || version > Number(shown().version)) refresh();
  },
  onState() {},
});
setInterval(refresh, EVERY);
document.addEventListener("visibilitychange", refresh);
