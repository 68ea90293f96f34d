// @ts-check
/** A touch screen shows no scroll bar, so the stylesheet puts an arrow where there is more. */

const SLACK = 8;

/**
 * Keeps `data-more` on `frame` saying which of "before", "after" and "below" are out of sight.
 * @param {Element} scroller
 * @param {Element} frame
 * @returns {() => void} to call when its content changes
 */
export function markOverflow(scroller, frame) {
  function mark() {
    const beyond = {
      before: scroller.scrollLeft,
      after: scroller.scrollWidth - scroller.clientWidth - scroller.scrollLeft,
      below: scroller.scrollHeight - scroller.clientHeight - scroller.scrollTop,
    };
    const more = Object.entries(beyond).filter(([_end, pixels]) => pixels > SLACK);
    frame.setAttribute("data-more", more.map(([end]) => end).join(" "));
  }
  scroller.addEventListener("scroll", mark);
  new ResizeObserver(mark).observe(scroller);
  return mark;
}
