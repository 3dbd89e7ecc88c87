// An attempt as frames of text, for the report's player.
import type { Line, Span } from '../../core/face.js';
import { cellOf, type Point, showPoint } from '../../core/grid.js';
import { plural } from '../../core/text.js';
import { MOVES, STEP, STEP_WORDS, type Trace, takeStep } from '../../games/maze/course/trace.js';
import { drawMaze } from '../../games/maze/draw/text.js';
import { emptyMap, hasThinWalls, isGoal, type MazeMap } from '../../games/maze/map.js';
import { createRobot, type Robot } from '../../games/maze/robot.js';
import type { Frame } from '../output/replay.js';

/** A longer run is shown from this many moves and turns before its end. */
const MAX_FRAMES = 300;
/** A larger maze is shown a page of this many cells square at a time. */
const PAGE = 24;

const MINERS = { N: '▲', E: '►', S: '▼', W: '◄' };
const [TRAIL, FLAG] = ['·', 'E'];

/** The page of the maze on which the miner stands, and where that page begins. */
function pageAt({ map, x, y }: Robot): { page: MazeMap; origin: Point } {
  const origin = { x: x - (x % PAGE), y: y - (y % PAGE) };
  const page = emptyMap({ width: Math.min(PAGE, map.width - origin.x), height: Math.min(PAGE, map.height - origin.y) });
  for (let row = 0; row < page.height; row++) {
    const first = cellOf(map, { x: origin.x, y: origin.y + row });
    page.cells.set(map.cells.subarray(first, first + page.width), row * page.width);
  }
  return { page, origin };
}

function spanOf(text: string): Span {
  if (text.includes(FLAG)) return { text, style: 'red' };
  return { text, style: /[▲►▼◄·]/.test(text) ? 'magenta' : 'faint' };
}

function draw(robot: Robot, visited: ReadonlySet<number>): Line[] {
  const { page, origin } = pageAt(robot);
  const rows = drawMaze(page, ({ x, y }) => {
    const at = { x: origin.x + x, y: origin.y + y };
    if (at.x === robot.x && at.y === robot.y) return MINERS[robot.heading];
    if (isGoal(robot.map, at)) return FLAG;
    return visited.has(cellOf(robot.map, at)) ? TRAIL : ' ';
  });
  // Two characters make a cell about square.
  const widen = (row: string): string => row.replace(/./g, (cell) => (cell === '#' ? '▒▒' : `${cell} `));
  const lines = hasThinWalls(page) ? rows : rows.map(widen);
  return lines.map((line) =>
    line
      .split(/([▲►▼◄·E])/)
      .filter(Boolean)
      .map(spanOf),
  );
}

export function framesOfTrace(map: MazeMap, { steps, lines }: Trace): Frame[] {
  const robot = createRobot(map);
  const visited = new Set<number>();
  const frame = (what: string): Frame => ({
    lines: draw(robot, visited),
    caption: `${what} At ${showPoint(robot)} after ${plural(robot.steps, 'move')}.`,
  });
  let toCome = [...steps].filter((step) => MOVES[step]).length;
  const frames = toCome > MAX_FRAMES ? [] : [frame('Start.')];
  for (const [index, step] of [...steps].entries()) {
    if (!MOVES[step]) continue;
    if (step === STEP.forward) visited.add(cellOf(map, robot));
    takeStep(robot, step);
    if (toCome-- <= MAX_FRAMES)
      frames.push(frame(`${lines[index] ? `Line ${lines[index]}. ` : ''}${STEP_WORDS[step]}`));
  }
  return frames;
}
