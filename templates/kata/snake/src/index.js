export { Coordinates } from './coordinates.js';
export { SnakeHitItselfException, SnakeHitYardWallException } from './errors.js';
export { Snake } from './snake.js';
export { Yard } from './yard.js';
