// @ts-check
/**
 * Which known person each name in a field stands for. web/people.py reads what this sends.
 *
 * @typedef {HTMLInputElement | HTMLTextAreaElement} Field
 * @typedef {{id: string | null, name: string, key: string, detail: string, here: boolean}} Person
 * @typedef {object} Typed one name in a field
 * @property {string} name
 * @property {number} start
 * @property {number} end
 * @property {string} slot the same while the name is, also when fair teams move it to another seat
 * @property {string} [choice] a person's id, or NEW
 */

export const NEW = "new";
const PATIENCE = 15000;
/** In a list, a name ends at any of these. What stands before a colon is a team's name. */
const LISTED = /(?:(?! and )[^\n\t,;:&+/])+:?| and /g;

/** By the value of `data-people`. @type {Map<string | undefined, Person[]>} */
const lists = new Map();
/** What was tapped, by slot. @type {Map<string, string>} */
export const tapped = new Map();

/** @param {string} name */
export const likeness = (name) => name.normalize().replace(/\s/g, "").toLowerCase();

/** @param {ParentNode} within @returns {Field[]} */
export const fieldsIn = (within) => [
  .../** @type {NodeListOf<Field>} */ (within.querySelectorAll("[data-people]:enabled")),
];

/** @param {Field} field */
export const peopleFor = (field) => lists.get(field.dataset.people) ?? [];

/** The whole list at once, so that typing needs no network. Without it, names are only typed. */
export async function loadPeople() {
  const wanted = new Set(fieldsIn(document).map((field) => field.dataset.people));
  for (const where of wanted) {
    try {
      const signal = AbortSignal.timeout(PATIENCE);
      const response = await fetch(`/players/offered/?for=${where}`, { signal });
      lists.set(where, (await response.json()).people);
    } catch {
      // The list from before, if there is one, still serves.
    }
  }
}

/** @param {Field} field @param {Map<string, number>} counts of each name so far @returns {Typed[]} */
function namesIn(field, counts) {
  const pattern = field instanceof HTMLTextAreaElement ? LISTED : /.+/g;
  return [...field.value.matchAll(pattern)].flatMap(({ 0: text, index }) => {
    const name = text.trim();
    if (!name || text === " and " || name.endsWith(":")) return [];
    const nth = (counts.get(likeness(name)) ?? 0) + 1;
    counts.set(likeness(name), nth);
    const slot = `${nth} ${likeness(name)}`;
    return [{ name, start: index + text.indexOf(name), end: index + text.length, slot }];
  });
}

/**
 * What was tapped stands. Any other name is the only known person who has it, unless they are taken.
 * @param {ParentNode} form
 * @returns {Map<Field, Typed[]>}
 */
export function choicesIn(form) {
  const shown = fieldsIn(form).filter((field) => !field.closest("[hidden]"));
  const counts = new Map();
  const choices = new Map(shown.map((field) => [field, namesIn(field, counts)]));
  const taken = new Set([...choices.values()].flat().map(({ slot }) => tapped.get(slot)));
  for (const [field, names] of choices) {
    /** Null for a name that several have. @type {Map<string, Person | null>} */
    const named = new Map();
    for (const person of names.length ? peopleFor(field) : []) {
      named.set(likeness(person.name), named.has(likeness(person.name)) ? null : person);
    }
    for (const typed of names) {
      const only = typed.name === field.dataset.stored ? null : named.get(likeness(typed.name));
      const likely = only?.id && !only.here && !taken.has(only.id) ? only.id : undefined;
      typed.choice = tapped.get(typed.slot) ?? likely;
      taken.add(typed.choice);
    }
  }
  return choices;
}

// Not hidden fields, which an update of the page would remove.
document.addEventListener(
  "formdata",
  (event) => {
    const { formData } = /** @type {FormDataEvent} */ (event);
    for (const [field, names] of choicesIn(/** @type {HTMLFormElement} */ (event.target))) {
      // A request holds only so many fields, so a name is sent only if it or a twin has a choice.
      const chosen = new Set(
        names.filter(({ choice }) => choice).map(({ name }) => likeness(name)),
      );
      for (const { name, choice } of names.filter(({ name }) => chosen.has(likeness(name)))) {
        formData.append(`chosen_${field.name}`, `${choice ?? "-"} ${name}`);
      }
    }
  },
  true,
);
