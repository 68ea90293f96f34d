/** Short synthesised sounds, and the switch that mutes them. */

import { load, save } from "./storage.js";

let context;

/** Safari starts sound only from within a tap, and stops it whenever the page is hidden. */
function unlock() {
  if (load("muted", false)) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume();
}

// A card claims its touch, which is then followed by no click.
for (const gesture of ["touchend", "click", "keydown"]) {
  addEventListener(gesture, unlock, { capture: true });
}

/**
 * @param {number[]} notes frequencies in Hz, played one after another
 * @param {number} [length] seconds for each
 * @param {number} [volume]
 */
export function play(notes, length = 0.16, volume = 0.3) {
  if (load("muted", false) || navigator.userActivation?.hasBeenActive === false) return;
  unlock();
  // Notes given to a locked context would all sound together at the next tap.
  if (context.state !== "running" && !navigator.userActivation?.isActive) return;
  notes.forEach((frequency, index) => {
    const start = context.currentTime + index * length;
    const tone = new OscillatorNode(context, { frequency, type: "triangle" });
    const gain = new GainNode(context);
    gain.gain.setValueAtTime(volume, start);
    gain.gain.exponentialRampToValueAtTime(0.001, start + length * 2);
    tone.connect(gain).connect(context.destination);
    tone.start(start);
    tone.stop(start + length * 2);
  });
}

export const FANFARE = [523, 659, 784, 1047];

for (const toggle of document.querySelectorAll("[data-sound]")) {
  toggle.checked = !load("muted", false);
  toggle.addEventListener("change", () => {
    save("muted", !toggle.checked);
    unlock();
  });
}
