/** A question in a dialog. */

import { element } from "./dom.js";

/**
 * @param {string} heading
 * @param {(Node | string)[]} body strings become paragraphs
 * @param {Record<string, string>} choices labels by key; the first is the main one
 * @returns {Promise<string>} the key, or "" if the dialog was dismissed
 */
export function showDialog(heading, body, choices) {
  const buttons = Object.entries(choices).map(([value, label], index) =>
    element("button", { class: index ? "button" : "button primary", value }, label),
  );
  const dialog = element(
    "dialog",
    { "aria-label": heading },
    element(
      "form",
      { method: "dialog", class: "stack" },
      element("h2", {}, heading),
      ...body.map((part) => (typeof part === "string" ? element("p", {}, part) : part)),
      element("div", { class: "stack tight" }, ...buttons),
    ),
  );
  // The second half of a double tap must not answer a question that nobody has read.
  const opened = performance.now();
  dialog.addEventListener("submit", (event) => {
    if (performance.now() - opened < 300) event.preventDefault();
  });
  document.body.append(dialog);
  dialog.showModal();
  // Focusing the first answer would scroll a long question out of sight.
  dialog.scrollTop = 0;
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}
