/** Making elements without HTML, so that names stay text. */

const SVG = "http://www.w3.org/2000/svg";
const SPRITE = new URL("../img/icons.svg", import.meta.url).pathname;

/**
 * @param {string} tag
 * @param {Record<string, any>} [attributes] a function becomes a listener; false and null are left out
 * @param {...(Node | string | false | null)} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value !== false && value !== null) made.setAttribute(name, value);
  }
  made.append(...children.filter((child) => child !== false && child !== null));
  return made;
}

/** @param {string} name */
export function icon(name) {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("class", "icon");
  picture.setAttribute("aria-hidden", "true");
  const use = document.createElementNS(SVG, "use");
  use.setAttribute("href", `${SPRITE}#${name}`);
  picture.append(use);
  return picture;
}

/** A seat's mark, as the `symbol` template tag draws it. @param {string} key */
export function symbol(key) {
  const mark = /^\d+$/.test(key) ? element("b", {}, key) : icon(key.replace(/2$/, ""));
  const again = /\D2$/.test(key) && element("i", {}, "II");
  return element("span", { class: "symbol", "aria-hidden": "true" }, mark, again);
}

/** One of the page's own elements. @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Tell a screen reader. @param {string} text */
export function announce(text) {
  document.getElementById("announcer").textContent = text;
}

/** Unique enough for a submission. `crypto.randomUUID` is missing on plain HTTP. */
export function newId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("-");
}

export const csrfToken = () => document.cookie.match(/(?:^|; )splinkscore_csrf=(\w+)/)?.[1] ?? "";

export const dialogIsOpen = () => document.querySelector("dialog[open]") !== null;
