/** Leads the miner of a Maze to the end by the left-hand rule: see the README. */
export function leaveMine(maze) {}
