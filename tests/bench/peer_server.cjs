// The peer in the rooms benchmark: boardgame.io, in memory, with one move that does almost nothing.
const { ActivePlayers } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");

const game = {
  name: "bench",
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    // All four play at once, so a move is often made on a state that is already out of date.
    move: { move: (_context, key) => ({ accepted: [key] }), ignoreStaleStateID: true },
  },
};

Server({ games: [game], origins: [Origins.LOCALHOST] })
  .run({ port: { host: "127.0.0.1", port: Number(process.argv[2]) } })
  .catch((error) => {
    console.error(error);
    process.exit(1);
  });
