// @ts-check
/**
 * The pad's requests.
 *
 * @typedef {object} Answer
 * @property {number} [version]
 * @property {Record<string, string>} [parts] the match as it now is
 * @property {string} [code] if the request was refused
 * @property {string} [detail]
 * @property {string[]} [questions]
 * @property {{url: string, label: string}} [onward] if the match is gone
 */

import { csrfToken } from "../dom.js";
import { _ } from "../text.js";

const TIMEOUT = 8000;

/**
 * Rejects, with a message fit to show, if the server gave no verdict.
 * @param {string} url
 * @param {object} [item] to post
 * @returns {Promise<Answer>}
 */
export async function request(url, item) {
  const response = await fetch(url, {
    method: item ? "POST" : "GET",
    headers: { "Content-Type": "application/json", "X-CSRFToken": csrfToken() },
    body: JSON.stringify(item),
    signal: AbortSignal.timeout(TIMEOUT),
  }).catch(() => {
    throw new Error(_("No connection."));
  });
  // Only our own JSON counts as an answer: a Wi-Fi sign-in page says 200 too.
  const answer = await response.json().catch(() => ({}));
  const refused = [403, 404, 409, 422].includes(response.status) && answer.code;
  if (refused || (response.ok && answer.parts)) return answer;
  throw new Error(answer.detail ?? _("The server did not take it."));
}
