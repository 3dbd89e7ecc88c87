// Make these pass from top to bottom.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Coordinates, Snake, SnakeHitItselfException, SnakeHitYardWallException, Yard } from '../src/index.js';

/** Coordinates as [x, y], which is easy to compare. */
const pair = (coordinates) => [coordinates?.getX(), coordinates?.getY()];

function snakeIn(state) {
  const snake = new Snake();
  snake.state = state;
  return snake;
}

test('1. coordinates know their x and y', () => {
  const coordinates = new Coordinates(3, 5);
  assert.equal(coordinates.getX(), 3);
  assert.equal(coordinates.getY(), 5);
});

test('2. a new snake is 4 long', () => {
  assert.equal(new Snake().getLength(), 4);
});

test('3. a new snake heads left', () => {
  assert.equal(new Snake().getCurrentDirection(), 'L');
});

test('4. a new snake has its head at (0, 0)', () => {
  assert.deepEqual(pair(new Snake().getHeadCoordinates()), [0, 0]);
});

test('5. a new snake is stretched out: its state is LRRR', () => {
  assert.equal(new Snake().state, 'LRRR');
});

test('6. length and direction follow a state that is set', () => {
  const snake = snakeIn('UDDRR');
  assert.equal(snake.getLength(), 5);
  assert.equal(snake.getCurrentDirection(), 'U');
});

test('7. the head turns up, and the body stays', () => {
  const snake = new Snake();
  snake.headUp();
  assert.equal(snake.getCurrentDirection(), 'U');
  assert.equal(snake.state, 'URRR');
});

test('8. the head turns down', () => {
  const snake = new Snake();
  snake.headDown();
  assert.equal(snake.getCurrentDirection(), 'D');
});

test('9. the head turns left and right', () => {
  const snake = snakeIn('UDDD');
  snake.headLeft();
  assert.equal(snake.getCurrentDirection(), 'L');
  snake.headRight();
  assert.equal(snake.getCurrentDirection(), 'R');
});

test('10. a turn back into the neck is ignored, also straight after another turn', () => {
  const snake = new Snake();
  snake.headRight();
  assert.equal(snake.getCurrentDirection(), 'L');
  snake.headUp();
  snake.headRight();
  assert.equal(snake.getCurrentDirection(), 'U');
});

test('11. a move straight on takes the head along and keeps the shape', () => {
  const snake = new Snake();
  snake.move();
  assert.deepEqual(pair(snake.getHeadCoordinates()), [-1, 0]);
  assert.equal(snake.state, 'LRRR');
});

test('12. after turning down and moving, the head is at (0, 1)', () => {
  const snake = new Snake();
  snake.headDown();
  snake.move();
  assert.deepEqual(pair(snake.getHeadCoordinates()), [0, 1]);
});

test('13. after turning up and moving, the body bends: UDRR', () => {
  const snake = new Snake();
  snake.headUp();
  snake.move();
  assert.equal(snake.state, 'UDRR');
});

test('14. the body follows the head round two corners', () => {
  const snake = new Snake();
  snake.headUp();
  snake.move();
  snake.headRight();
  snake.move();
  assert.equal(snake.state, 'RLDR');
  assert.deepEqual(pair(snake.getHeadCoordinates()), [1, -1]);
});

test('15. a snake that has eaten grows on its next move, and only then', () => {
  const snake = new Snake();
  snake.eat();
  assert.equal(snake.getLength(), 4);
  snake.move();
  assert.equal(snake.state, 'LRRRR');
  snake.move();
  assert.equal(snake.getLength(), 5);
});

test('16. a snake can be carried to another place', () => {
  const snake = new Snake();
  snake.setHeadCoordinates(new Coordinates(2, 7));
  assert.deepEqual(pair(snake.getHeadCoordinates()), [2, 7]);
  assert.equal(snake.state, 'LRRR');
});

test('17. a snake writes its letters into a matrix: row first, then column', () => {
  const matrix = [
    ['.', '.', '.', '.'],
    ['.', '.', '.', '.'],
  ];
  snakeIn('UDRR').placeIn2DMatrix(matrix);
  assert.deepEqual(matrix, [
    ['U', '.', '.', '.'],
    ['D', 'R', 'R', '.'],
  ]);
});

test('18. a snake tells its observer of every move', () => {
  const seen = [];
  const snake = new Snake();
  snake.setMotionObserver({ updateSnakePosition: (head) => seen.push(pair(head)) });
  snake.move();
  snake.headDown();
  snake.move();
  assert.deepEqual(seen, [
    [-1, 0],
    [-1, 1],
  ]);
});

test('19. a snake that runs into itself throws', () => {
  const snake = snakeIn('DRDLL');
  assert.throws(() => snake.move(), SnakeHitItselfException);
});

test('20. the head may enter the cell that the tail is leaving', () => {
  const snake = snakeIn('DRDL');
  snake.move();
  assert.deepEqual(pair(snake.getHeadCoordinates()), [0, 1]);
});

test('21. a new yard is 10 by 10', () => {
  const yard = new Yard();
  assert.equal(yard.getWidth(), 10);
  assert.equal(yard.getHeight(), 10);
});

test('22. a yard can have another size', () => {
  const yard = new Yard(6, 3);
  assert.equal(yard.getWidth(), 6);
  assert.equal(yard.getHeight(), 3);
});

test('23. an empty yard is drawn as its border', () => {
  assert.equal(new Yard(3, 2).render(), '*****\n*   *\n*   *\n*****\n');
});

test('24. a yard draws the snake where it was put', () => {
  const yard = new Yard(6, 2);
  yard.put(new Snake(), new Coordinates(1, 1));
  assert.equal(yard.render(), '********\n*      *\n* LRRR *\n********\n');
});

test('25. a yard draws the snake where it has moved to', () => {
  const yard = new Yard(6, 2);
  const snake = new Snake();
  yard.put(snake, new Coordinates(1, 1));
  snake.headUp();
  snake.move();
  assert.equal(yard.render(), '********\n* U    *\n* DRR  *\n********\n');
});

test('26. a snake that hits the left wall throws', () => {
  const snake = new Snake();
  new Yard(4, 1).put(snake, new Coordinates(0, 0));
  assert.throws(() => snake.move(), SnakeHitYardWallException);
});

test('27. so does one that hits any other wall, but not before', () => {
  for (const state of ['U', 'D', 'R']) {
    const snake = snakeIn(state);
    new Yard(3, 3).put(snake, new Coordinates(1, 1));
    snake.move();
    assert.throws(() => snake.move(), SnakeHitYardWallException);
  }
});
