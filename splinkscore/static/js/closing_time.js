// @ts-check
/** The closing time is shown and typed by this phone's clock, wherever the server is. */

function showLocally() {
  for (const input of document.querySelectorAll("input")) {
    if (!input.dataset.at || input.value !== input.defaultValue) continue;
    input.defaultValue = new Date(input.dataset.at).toTimeString().slice(0, 5);
    input.value = input.defaultValue;
  }
}

document.addEventListener("formdata", (event) => {
  const { formData } = /** @type {FormDataEvent} */ (event);
  if (formData.has("closing_time")) {
    formData.set("utc_offset", String(-new Date().getTimezoneOffset()));
  }
});
document.addEventListener("page:update", showLocally);
showLocally();
