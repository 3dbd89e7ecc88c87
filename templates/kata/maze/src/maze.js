/** A miner in a mine. It has the properties `maze` (the matrix), `pos_x` (the column) and `pos_y` (the row). */
export class Maze {
  constructor(matrix) {}

  /** Turns a quarter to the left, on the spot. */
  turnLeft() {}

  /** Turns a quarter to the right, on the spot. */
  turnRight() {}

  /** Whether the way ahead is open. */
  isPathForward() {}

  /** Whether the way to the miner's left is open. */
  isPathLeft() {}

  /** Whether the way to the miner's right is open. */
  isPathRight() {}

  /** Walks one cell ahead and gives true; at a wall, stays and gives false. */
  moveForward() {}

  /** Whether the miner has yet to reach the end. */
  notDone() {}
}
