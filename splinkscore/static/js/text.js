/** Translated text and numbers. */

/**
 * @param {string} message with %(name)s for each value
 * @param {Record<string, unknown>} [values]
 */
export function _(message, values = {}) {
  return window.interpolate(window.gettext(message), values, true);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count also fills %(count)s
 * @param {Record<string, unknown>} [values]
 */
export function ngettext(one, many, count, values = {}) {
  return window.interpolate(window.ngettext(one, many, count), { count, ...values }, true);
}

/** @param {number} value */
export const number = (value) => String(value).replace("-", "−");

/** @param {number} value */
export const signed = (value) => (value < 0 ? number(value) : `+${value}`);

/** Lower case without accents, apostrophes or spaces. @param {string} text */
const plain = (text) =>
  text
    .normalize("NFD")
    .replace(/[\p{M}\s'’‘`ʼ]/gu, "")
    .toLowerCase();

/**
 * Whether a search finds the text. Ł and ø are no accented letters, so search the server's key too.
 * @param {string} text
 * @param {string} typed
 */
export const holds = (text, typed) => plain(text).includes(plain(typed));
