// The second mine. Run `npm start` to see how far your miner gets.
import { leaveMine } from './src/leave-mine.js';
import { Maze } from './src/maze.js';
import { watch } from './src/watch.js';

const mine = [
  ['X', '', '', '', 'Start', 'X', ''],
  ['X', '', 'X', 'X', 'X', 'X', 'X'],
  ['X', '', 'X', 'X', '', 'X', ''],
  ['', '', 'X', 'X', '', 'X', 'X'],
  ['', 'X', '', '', '', 'X', 'X'],
  ['', 'X', 'X', 'X', 'X', '', ''],
  ['', '', '', '', 'End', '', 'X'],
];

const maze = new Maze(mine);
const trail = watch(maze);
leaveMine(maze);

const SIGNS = { X: '#', Start: 'S', End: 'E' };
const picture = mine.map((row) => row.map((cell) => SIGNS[cell] ?? '.'));
for (const [x, y] of trail) if (picture[y]?.[x] === '.') picture[y][x] = 'o';
console.log(picture.map((row) => row.join(' ')).join('\n'));

const out = mine[maze.pos_y]?.[maze.pos_x] === 'End';
console.log(`${out ? 'Out of the mine' : 'Still in the mine'} after ${trail.length} moves.`);
