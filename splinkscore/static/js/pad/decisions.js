/** Puts a refused item to the scorekeeper. Nothing is dropped until they say so. */

import { showDialog } from "../dialog.js";
import { dialogIsOpen } from "../dom.js";
import { versionShown } from "../live.js";
import { fold } from "./parked.js";
import { question } from "./questions.js";
import { same } from "./store.js";

/** The question on show, and the state of things that it is about. */
let open = null;

const subject = (pad, at) => [pad.store.kept.parked[at]?.items, versionShown(), pad.closed];

/**
 * Ask about a refusal that nobody has seen yet, and take back a question that is out of date.
 * @param {import("./pad.js").Pad} pad
 */
export function keepAsking(pad) {
  if (open && !same(open.about, subject(pad, open.at))) open.dialog.close("outdated");
  const unseen = pad.store.kept.parked.findIndex((batch) => !batch.deferred);
  if (unseen >= 0 && !pad.closed) decide(pad, unseen);
}

/**
 * @param {import("./pad.js").Pad} pad
 * @param {number} at which of the parked batches
 */
export async function decide(pad, at) {
  const batch = pad.store.kept.parked[at];
  if (!batch || open || dialogIsOpen()) return;
  const { refusal } = batch;
  // These are refused before the server looks, so it may have stored an earlier try.
  const items = ["forbidden", "gone"].includes(refusal.code) ? batch.items : fold(batch.items);
  // What was refused may have been undone since, which leaves nothing to ask.
  let outcome = () => items;
  if (items[0]?.submission === batch.items[0].submission) {
    const { heading, body, choices } = question(pad, items, refusal);
    const labels = Object.entries(choices).map(([key, [label]]) => [key, label]);
    const asking = showDialog(heading, body, Object.fromEntries(labels));
    open = { at, about: subject(pad, at), dialog: document.querySelector("dialog[open]") };
    // It may open in mid-typing, and the next Enter must not decide anything.
    open.dialog.querySelector("[value=later]").focus({ preventScroll: true });
    open.dialog.scrollTop = 0;
    const choice = await asking;
    open = null;
    if (choice === "outdated") return keepAsking(pad);
    outcome = choices[choice]?.[1];
  }
  pad.store.update((kept) => {
    if (!same(kept.parked[at]?.items, batch.items)) return;
    if (!outcome) kept.parked[at].deferred = true;
    else {
      kept.parked.splice(at, 1);
      kept.outbox.push(...outcome(kept));
    }
  });
  pad.outbox.flush();
}
