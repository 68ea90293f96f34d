// @ts-check
/**
 * Keeps a tournament's page up to date, and has its socket follow the part that is looked at.
 * Fires `live:update` on the document.
 *
 * @typedef {object} Update
 * @property {string} [type]
 * @property {number} version
 * @property {string} view
 * @property {number} [now] the server's time, in seconds
 * @property {Record<string, string>} parts
 */

import { leave, light, PATIENCE, showState } from "./live_status.js";
import { patch } from "./patch.js";
import { Socket } from "./socket.js";
import { load, save } from "./storage.js";
import { fetchView, markShown, settle, viewWanted } from "./view.js";

let held = { version: Number(light.dataset.version), view: viewWanted() };
/** The view that the socket was last asked for. */
let requested = held.view;
/** A deflated update takes a moment to read, and the next must not overtake it. */
let reading = Promise.resolve();
/** Seconds. A tablet's own clock may be minutes out. */
let ahead = load("clock-ahead", 0);

export const serverTime = () => Date.now() / 1000 + ahead;

/** @param {Update} update */
function apply(update) {
  if (update.type === "gone") return leave();
  const parts = Object.entries(update.parts);
  const changed = parts.length > 0 || update.view !== held.view;
  held = { version: update.version, view: update.view };
  if (!changed) return;
  for (const [id, html] of parts) {
    const [old, holder] = [document.getElementById(id), document.createElement("template")];
    holder.innerHTML = html;
    if (old && holder.content.firstElementChild) patch(old, holder.content.firstElementChild);
  }
  markShown(update.view);
  document.dispatchEvent(new Event("live:update"));
  settle();
}

/** @param {Update | Blob} message */
async function read(message) {
  /** @type {Update} */
  const update =
    message instanceof Blob
      ? await new Response(message.stream().pipeThrough(new DecompressionStream("deflate"))).json()
      : message;
  // Less than a second is the network's doing, and would make the dial stutter.
  const measured = (update.now ?? serverTime()) - Date.now() / 1000;
  if (Math.abs(measured - ahead) > 1) {
    ahead = measured;
    save("clock-ahead", ahead);
  }
  apply(update);
}

const socket = new Socket({
  path() {
    requested = held.view;
    const query = new URLSearchParams({ ...held, version: String(held.version), brief: "1" });
    if ("DecompressionStream" in window) query.set("deflate", "1");
    return `${light.dataset.live?.split("?")[0]}?${query}`;
  },
  patience: PATIENCE,
  onMessage(message) {
    reading = reading.then(() => read(message)).catch(reportError);
  },
  onState(up) {
    showState(up);
    if (up) requestView();
  },
});

function requestView() {
  if (requested === viewWanted()) return;
  if (socket.send({ type: "view", view: viewWanted() })) requested = viewWanted();
}

/** Some networks let pages through, and no sockets. */
async function fetchParts() {
  const page = await fetchView();
  const fresh = page?.querySelector("[data-live]");
  if (!page || !fresh || socket.up) return;
  const ids = fresh.getAttribute("data-parts")?.split(" ") ?? [];
  const parts = Object.fromEntries(ids.map((id) => [id, page.getElementById(id)?.outerHTML ?? ""]));
  apply({ version: Number(fresh.getAttribute("data-version")), view: viewWanted(), parts });
}

document.addEventListener("view:change", () => {
  if (socket.up) requestView();
  else if (light.dataset.state === "stale") fetchParts();
});
// After the page's other scripts, which may ask for a view of their own.
addEventListener("DOMContentLoaded", settle);
