/**
 * What a game's table is told about a round. Seats here are the engine's.
 *
 * @typedef {object} Cast
 * @property {{name: string, symbol: string, tone: number, bot: number | null, away: boolean}[]} players
 * @property {number[]} mine the seats that this screen shows as its own
 * @property {object} options
 * @property {number} teamSize
 * @property {boolean} guided
 * @property {boolean} practice
 *
 * A table module exports a class `Table`, made with a `Host` and having:
 * `seat(cast, fresh)`, `show(view, events, accepted)`, `refuse(refusal)`, `reset()`, `tick()`,
 * `placesOf(move)` for a replay to light, and `celebration`, the ms that a round's end stays in view.
 *
 * @typedef {object} Host
 * @property {() => number} now
 * @property {() => boolean} open whether moves are taken
 * @property {(seat: number, move: object) => string | null} move returns the move's key
 * @property {() => void} resume
 */

/** @returns {Cast} */
export function castOf(lobby, roomSeats) {
  const players = lobby.playing.map((seat) => {
    const { name, symbol, bot, person, present } = lobby.seats[seat];
    const tone = Math.floor(seat / lobby.team_size) % 8;
    return { name, symbol, bot, tone, away: person && !present };
  });
  return {
    players,
    mine: roomSeats.map((seat) => lobby.playing.indexOf(seat)).filter((seat) => seat >= 0),
    options: lobby.options,
    teamSize: lobby.team_size,
    guided: lobby.guided && lobby.number === 1,
    practice: lobby.practice,
  };
}

export const config = JSON.parse(document.getElementById("room-config").textContent);
export const { Table } = await import(`../games/${config.game}/table.js`);
