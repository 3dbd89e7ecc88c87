/** A cell. (0, 0) is the top left. */
export class Coordinates {
  constructor(x, y) {}

  /** The column. */
  getX() {}

  /** The row. */
  getY() {}
}
