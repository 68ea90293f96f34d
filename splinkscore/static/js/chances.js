// @ts-check
/** The scoreboard's switch for win chances. The styles show them while it is pressed. */

import { load, save } from "./storage.js";

const button = /** @type {HTMLElement} */ (document.getElementById("show-chances"));
const isOn = () => button.getAttribute("aria-pressed") === "true";

// The page sets the default, and this device's last choice overrides it. A club's matches, where
// they start on, have a choice of their own.
const choice = isOn() ? "club-chances" : "chances";
button.setAttribute("aria-pressed", String(load(choice, isOn())));
button.addEventListener("click", () => {
  button.setAttribute("aria-pressed", String(!isOn()));
  save(choice, isOn());
});
