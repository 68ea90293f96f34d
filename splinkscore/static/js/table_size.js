// @ts-check
/** Offers only the numbers of players that make whole teams. */

/**
 * @param {HTMLFormElement} form with the fields `team_size` and `players`
 * @returns {{size: number, count: number}} what is chosen afterwards
 */
export function fitPlayers(form) {
  const [sizes, players] = /** @type {RadioNodeList[]} */ (
    ["team_size", "players"].map((name) => form.elements.namedItem(name))
  );
  const size = Number(sizes.value);
  const fit = (/** @type {number} */ count) => Math.max(Math.ceil(count / size), 2) * size;
  for (const choice of form.querySelectorAll("input[name=players]")) {
    const count = Number(choice.getAttribute("value"));
    choice.parentElement?.toggleAttribute("hidden", fit(count) !== count);
  }
  const count = fit(Number(players.value));
  players.value = String(count);
  return { size, count };
}
