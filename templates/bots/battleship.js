// A Battleship bot. `move` gets a view and gives a move, such as
// {type: "strike", at: "b7"}.
// The view has phase, fleet and shots: each {at, result: "miss", "hit"
// or "sunk"}, in the order fired.
// Cells run from "a1" to "j10". Variables out here last for one game.

const COLUMNS = 'abcdefghij';
const CELLS = [...COLUMNS].flatMap((column) => [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((row) => column + row));

function beside(at) {
  const x = COLUMNS.indexOf(at[0]);
  const row = Number(at.slice(1));
  return [COLUMNS[x - 1] + row, COLUMNS[x + 1] + row, at[0] + (row - 1), at[0] + (row + 1)];
}

// It fires beside its hits, and otherwise at random.
// To do better: follow a line of hits, stop at a sunk ship, and search
// every other cell first.
function move(view) {
  // Only a duel has a fleet to place. With no layout, it is random.
  if (view.phase === 'placing') return { type: 'place' };

  const untried = new Set(CELLS);
  for (const shot of view.shots) untried.delete(shot.at);
  const hits = view.shots.filter((shot) => shot.result === 'hit');
  const targets = hits.flatMap((hit) => beside(hit.at)).filter((at) => untried.has(at));
  const choices = targets.length > 0 ? targets : [...untried];
  return { type: 'strike', at: choices[Math.floor(Math.random() * choices.length)] };
}
