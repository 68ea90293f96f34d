// @ts-check
/**
 * Drops the second half of a double tap anywhere on a pad, not only after a form. The first half may have closed a dialog or changed the
 * sheet, so the second would press whatever has come to lie under the finger.
 * Keys marked `data-repeats` are exempt among themselves: 1 then 1 is eleven.
 */

/** In milliseconds. */
export const DOUBLE_TAP = 350;
const FINGER_PIXELS = 30;

export function ignoreDoubleTaps() {
  /** @type {{time: number, x: number, y: number, repeats: boolean} | null} */
  let last = null;
  let dropping = false;

  /** @param {MouseEvent} event a touch gives one too, just before its click */
  function press(event) {
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const repeats = event.target instanceof Element && !!event.target.closest("[data-repeats]");
    dropping =
      last !== null &&
      time - last.time < DOUBLE_TAP &&
      Math.hypot(x - last.x, y - last.y) < FINGER_PIXELS &&
      !(repeats && last.repeats);
    last = { time, x, y, repeats: repeats && !dropping };
    // Or it would move the focus, and the cursor with it.
    if (dropping) event.preventDefault();
  }

  /** @param {MouseEvent} event */
  function click(event) {
    // A click with no count comes from a keyboard or a screen reader.
    if (!dropping || event.detail === 0) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener("mousedown", press, true);
  addEventListener("click", click, true);
  addEventListener("keydown", () => {
    last = null;
  });
}
