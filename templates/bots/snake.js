// A Snake bot. `move` gets a view and gives "U", "D", "L" or "R".
// The view has width, height, body (points, head first), heading,
// apple, walls, score and steps.
// A point is {x, y}, and (0, 0) is the top left. Variables out here
// last for one game.

const STEPS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

const between = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

function isFree(view, { x, y }) {
  if (x < 0 || x >= view.width) return false;
  if (y < 0 || y >= view.height) return false;
  const isHere = (point) => point.x === x && point.y === y;
  // The tail moves off as the head moves on, so its cell is free.
  const body = view.body.slice(0, -1);
  return !body.some(isHere) && !view.walls.some(isHere);
}

// It takes the free cell that is nearest to the apple.
// To do better: count the cells that a step leaves within reach, and
// keep out of dead ends.
function move(view) {
  const head = view.body[0];
  let choice = view.heading;
  let nearest = Infinity;
  for (const [name, [dx, dy]] of Object.entries(STEPS)) {
    const next = { x: head.x + dx, y: head.y + dy };
    const distance = between(next, view.apple);
    if (distance < nearest && isFree(view, next)) {
      choice = name;
      nearest = distance;
    }
  }
  return choice;
}
