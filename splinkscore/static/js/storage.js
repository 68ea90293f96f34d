/** JSON in localStorage. Where that is blocked or full, it lasts as long as the page. */

const fallback = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function load(key, otherwise) {
  try {
    return JSON.parse(fallback.get(key) ?? localStorage.getItem(`splinkscore:${key}`)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** What follows the prefix in each key that has it. @param {string} prefix */
export function namesUnder(prefix) {
  const start = `splinkscore:${prefix}`;
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
    return keys.map((key) => key.slice(start.length));
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @param {unknown} value null removes it
 * @returns {boolean} whether it will outlive the page
 */
export function save(key, value) {
  try {
    if (value === null) localStorage.removeItem(`splinkscore:${key}`);
    else localStorage.setItem(`splinkscore:${key}`, JSON.stringify(value));
    fallback.delete(key);
    return true;
  } catch {
    fallback.set(key, JSON.stringify(value));
    return false;
  }
}
