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
  const keys = [...fallback.keys()].map((key) => `splinkscore:${key}`);
  try {
    keys.push(...Object.keys(localStorage));
  } catch {
    // Blocked, so the page's own are all that there is.
  }
  return [...new Set(keys)]
    .filter((key) => key.startsWith(start))
    .map((key) => key.slice(start.length));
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
