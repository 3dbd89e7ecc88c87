// A Minesweeper bot. `move` gets a view and gives a move:
// {type: "reveal" or "flag", x, y}.
// The view has width, height, mines and grid, one string a row: "."
// covered, "0" to "8", "F" a flag.
// (0, 0) is the top left. Variables out here last for one game.

const AROUND = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [-1, 0],
  [1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
];

function neighbours(grid, x, y, sign) {
  return AROUND.map(([dx, dy]) => ({ x: x + dx, y: y + dy })).filter((cell) => grid[cell.y]?.[cell.x] === sign);
}

// It looks at one number at a time, and guesses when none of them tells
// it anything.
// To do better: compare two numbers that share neighbours, and guess
// where the risk is lowest.
function move({ width, height, grid }) {
  const guesses = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (grid[y][x] === '.') guesses.push({ x, y });
      const number = Number(grid[y][x]);
      if (!(number > 0)) continue;
      const covered = neighbours(grid, x, y, '.');
      if (covered.length === 0) continue;
      const minesLeft = number - neighbours(grid, x, y, 'F').length;
      if (minesLeft === 0) return { type: 'reveal', ...covered[0] };
      if (minesLeft === covered.length) return { type: 'flag', ...covered[0] };
    }
  }
  return { type: 'reveal', ...guesses[Math.floor(Math.random() * guesses.length)] };
}
