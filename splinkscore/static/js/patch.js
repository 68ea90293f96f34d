// @ts-check
/** Makes an element match a newer copy of itself. What is typed, focused or touched stays put. */

/** What a field holds now, and what its markup gives it. */
const STATES = [
  ["value", "defaultValue"],
  ["checked", "defaultChecked"],
  ["selected", "defaultSelected"],
];

/** Nodes with the same key stand for the same thing. @param {Node} node */
function key(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const telling = ["id", "name", "type", "action"].map((name) => node.getAttribute(name));
  return JSON.stringify([node.nodeName, node.classList[0], ...telling]);
}

/**
 * @param {Node} old
 * @param {Node} fresh gives up the children that `old` lacks
 */
export function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old instanceof Element && fresh instanceof Element) patchElement(old, fresh);
  else old.nodeValue = fresh.nodeValue;
}

/** @param {Element & Record<string, any>} old @param {Element} fresh */
function patchElement(old, fresh) {
  const unedited = STATES.filter(([now, given]) => given in old && old[now] === old[given]);
  patchAttributes(old, fresh);
  patchChildren(old, fresh);
  // A field that has ever been touched no longer follows its markup by itself.
  for (const [now, given] of unedited) if (old[now] !== old[given]) old[now] = old[given];
}

/** @param {Element} old @param {Element} fresh */
function patchAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    // A fold stays as the reader left it.
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/** @param {Element} old @param {Element} fresh */
function patchChildren(old, fresh) {
  let next = old.firstChild;
  /** @param {ChildNode | null} kept */
  function removeUpTo(kept) {
    while (next && next !== kept) {
      const gone = next;
      next = next.nextSibling;
      gone.remove();
    }
  }

  for (const child of [...fresh.childNodes]) {
    const wanted = key(child);
    let match = next;
    // Looking ahead for text would match the nearest white space, and drop the elements before it.
    while (match && key(match) !== wanted) {
      match = child instanceof Element ? match.nextSibling : null;
    }
    if (match) {
      removeUpTo(match);
      next = match.nextSibling;
      patch(match, child);
    } else old.insertBefore(child, next);
  }
  removeUpTo(null);
}
