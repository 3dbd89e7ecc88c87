import { Coordinates } from './coordinates.js';
import { SnakeHitItselfException } from './errors.js';

/** A snake on an endless plane. Its shape is its property `state`, which can be read and set: see the README. */
export class Snake {
  constructor() {}

  getLength() {}

  /** "U", "D", "L" or "R". */
  getCurrentDirection() {}

  getHeadCoordinates() {}

  /** Carries the whole snake, in its shape, so that its head lies here. */
  setHeadCoordinates(coordinates) {}

  headUp() {}

  headDown() {}

  headLeft() {}

  headRight() {}

  /** Takes one step. */
  move() {}

  /** The snake grows on its next move. */
  eat() {}

  /** Writes the state's letters into `matrix[row][column]`. */
  placeIn2DMatrix(matrix) {}

  /** After each move, the snake calls `observer.updateSnakePosition(headCoordinates)`. */
  setMotionObserver(observer) {}
}
