// @ts-check
/** Finds the largest type in which a TV's slide shows every name. Nobody is there to scroll. */

const [SMALLEST, LARGEST] = [0.5, 1.8];
const HALVINGS = 5;
const MOST_COLUMNS = 4;
/** Names on one line read better, so wrapping must win this much in size. */
const WRAPPING_COSTS = 1.08;

/** @typedef {{zoom: number, columns: number, lines: number}} Layout */
/** @type {{names: string, layout: Layout} | undefined} */
let last;

/** @param {HTMLElement} slide */
export function fit(slide) {
  const room = /** @type {HTMLElement} */ (slide.closest("main"));
  if (getComputedStyle(room).overflow !== "hidden") return slide.removeAttribute("style");
  const parts = [...slide.querySelectorAll(".clip, .scroller, .group, tbody th, h2")];

  /** Applies it too. @param {Layout} layout */
  function holds({ zoom, columns, lines }) {
    slide.style.setProperty("zoom", String(zoom));
    slide.style.setProperty("--columns", String(columns));
    slide.style.setProperty("--lines", String(lines));
    if (room.scrollHeight > room.clientHeight || room.scrollWidth > room.clientWidth) return false;
    return !parts.some(isCut);
  }

  // A new score must not make the slide jump, nor cost a slow TV the whole search.
  const texts = [...slide.querySelectorAll(".clip, h2")].map((name) => name.textContent);
  const names = [innerWidth, innerHeight, document.fonts.status, parts.length, ...texts].join();
  if (last?.names === names && holds(last.layout)) return;

  // If nothing holds, names are cut short, so that at least everyone is on the screen.
  let best = { zoom: SMALLEST, columns: 3, lines: 1 };
  let size = 0;
  const items = slide.querySelectorAll(":scope > ul > li, .group").length;
  for (let columns = Math.min(items, MOST_COLUMNS) || 1; columns > 0; columns--) {
    for (const lines of [1, 2]) {
      const cost = lines > 1 ? WRAPPING_COSTS : 1;
      const zoom = largest((zoom) => holds({ zoom, columns, lines }), size * cost);
      if (zoom / cost > size) [best, size] = [{ zoom, columns, lines }, zoom / cost];
    }
  }
  holds(best);
  last = { names, layout: best };
}

/** Tall letters stand a little outside their line, which is not a lost line. @param {Element} part */
function isCut(part) {
  const tooTall = part.matches(".clip") && part.scrollHeight > part.clientHeight * 1.2;
  return tooTall || part.scrollWidth > part.clientWidth + 1;
}

/**
 * The largest zoom that holds, or 0 if `least` does not.
 * @param {(zoom: number) => boolean} holds
 * @param {number} least
 */
function largest(holds, least) {
  let [low, high] = [Math.max(least, SMALLEST), LARGEST];
  if (low > high || !holds(low)) return 0;
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (low + high) / 2;
    if (holds(middle)) low = middle;
    else high = middle;
  }
  return low;
}
