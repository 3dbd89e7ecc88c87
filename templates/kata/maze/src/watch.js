// Ready made: follows the miner, and stops a program that would never end.

const MOST_ACTIONS = 10_000;

/** Gives a list that gets a [x, y] for each move that the miner makes from now on. */
export function watch(maze) {
  const trail = [];
  let actions = 0;
  for (const name of ['moveForward', 'turnLeft', 'turnRight', 'notDone']) {
    const method = maze[name].bind(maze);
    maze[name] = () => {
      if (++actions > MOST_ACTIONS) throw new Error('The miner is not getting anywhere: is this an endless loop?');
      const result = method();
      if (name === 'moveForward' && result) trail.push([maze.pos_x, maze.pos_y]);
      return result;
    };
  }
  return trail;
}
