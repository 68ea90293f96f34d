// @ts-check
/**
 * Posts one form, and makes sense of the answer.
 *
 * @typedef {import("./forms.js").Submission} Submission
 */

import { csrfToken, element } from "./dom.js";
import { parse } from "./page.js";
import { _ } from "./text.js";

const PATIENCE = 30000;

/**
 * @param {Submission} submission
 * @returns {Promise<any>} a `location`, a `page` with the form's errors, or a refusal.
 *   A refusal is `passing` if it is worth sending the same form again.
 */
export const send = (submission) => post(submission).then(read).catch(noConnection);

/** @param {Submission} submission @param {RequestInit} [how] */
export function post({ form, address, fields, id }, how) {
  fields.set("submission", id);
  // Signing in from another tab replaces the token that this page was given.
  fields.set("csrfmiddlewaretoken", csrfToken());
  const plain = () => new URLSearchParams([...fields].map(([name, value]) => [name, `${value}`]));
  return fetch(address, {
    method: "POST",
    headers: { "X-Requested-With": "forms.js" },
    body: form.enctype === "multipart/form-data" ? fields : plain(),
    signal: AbortSignal.timeout(PATIENCE),
    ...how,
  });
}

/** @param {Response} response */
async function read(response) {
  const passing = response.status >= 500;
  if (response.status === 204) return { location: response.headers.get("Location") };
  if (response.status === 401) return signedOut((await response.json()).sign_in);
  if (response.headers.get("Content-Type") === "application/json") {
    return { ...(await response.json()), passing };
  }
  if (response.status === 404)
    return { detail: _("It is no longer there. Someone may have removed it meanwhile.") };
  const page = await parse(response);
  // Only our own pages count as an answer: a Wi-Fi sign-in page says 200 too.
  if (response.ok) return page.getElementById("page") ? { page } : noConnection();
  const detail = (page.querySelector("#page p") ?? page.body).textContent;
  return { heading: page.querySelector("#page h1")?.textContent, detail, passing };
}

/** @param {string} address */
function signedOut(address) {
  const link = element("a", { href: address, target: "_blank" }, _("Sign in, in a new tab"));
  const detail = element("p", {}, _("What you typed is still here."), " ", link);
  return { heading: _("You are signed out"), detail, passing: true };
}

function noConnection() {
  const detail = _(
    "The server did not answer. What you typed is still here, and trying again is safe.",
  );
  return { heading: _("No connection"), detail, passing: true };
}
