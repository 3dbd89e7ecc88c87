// A Maze bot. `move` gets a view and gives "forward", or "left" or
// "right" to turn on the spot.
// The view has x, y, heading ("N", "E", "S" or "W"), goals, and the
// sensors left, forward and right, which are true where the way is
// open. (0, 0) is the top left. Variables out here last for one game.

const HEADINGS = 'NESW';
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const QUARTERS = { forward: 0, left: 3, right: 1 };

const visits = {};
let plan = [];

function visitsTo(view, side) {
  const [dx, dy] = STEPS[(HEADINGS.indexOf(view.heading) + QUARTERS[side]) % 4];
  return visits[[view.x + dx, view.y + dy]] ?? 0;
}

// It goes where it has been least often.
// To do better: prefer the side that is nearer to a goal, and remember
// the dead ends.
function move(view) {
  if (plan.length === 0) {
    visits[[view.x, view.y]] = (visits[[view.x, view.y]] ?? 0) + 1;
    const open = Object.keys(QUARTERS).filter((side) => view[side]);
    const [side] = open.sort((a, b) => visitsTo(view, a) - visitsTo(view, b));
    if (side === undefined) plan = ['left', 'left', 'forward'];
    else plan = side === 'forward' ? ['forward'] : [side, 'forward'];
  }
  return plan.shift();
}
