import { SnakeHitYardWallException } from './errors.js';

/** A walled yard. It is the SnakeMotionObserver of the snake that is put in it. */
export class Yard {
  constructor(width, height) {}

  getWidth() {}

  getHeight() {}

  /** Puts a snake in the yard, with its head at these coordinates. */
  put(snake, coordinates) {}

  /** The yard as text, in a border of `*`. Every line ends in `\n`. */
  render() {}

  /** The snake calls this after each move. */
  updateSnakePosition(headCoordinates) {}
}
