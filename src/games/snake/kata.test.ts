import { describe, expect, it, vi } from 'vitest';
import { Coordinates, Snake, SnakeHitItselfException, SnakeHitYardWallException, Yard } from './index.js';

const code = (value: string) => expect.objectContaining({ code: value });

function snakeIn(state: string) {
  const snake = new Snake();
  snake.state = state;
  return snake;
}

describe('Snake', () => {
  it('starts 4 long at (0, 0), heading left', () => {
    const snake = new Snake();
    expect([snake.state, snake.getLength(), snake.getCurrentDirection()]).toEqual(['LRRR', 4, 'L']);
    expect(snake.getHeadCoordinates()).toEqual(new Coordinates(0, 0));
  });

  it.each([
    ['LRRR', 'headUp', 'UDRR', 0, -1],
    ['LRRR', 'headDown', 'DURR', 0, 1],
    ['LRRR', 'headRight', 'LRRR', -1, 0],
    ['UDRR', 'headLeft', 'LRDR', -1, 0],
    ['UDRR', 'headRight', 'RLDR', 1, 0],
    ['LR', 'headRight', 'LR', -1, 0],
    ['LDRU', 'headRight', 'RLDR', 1, 0],
  ] as const)('goes from %s by %s to %s', (state, turn, expected, x, y) => {
    const snake = snakeIn(state);
    snake[turn]();
    snake.move();
    const head = snake.getHeadCoordinates();
    expect([snake.state, head.getX(), head.getY(), head.equals({ x, y })]).toEqual([expected, x, y, true]);
  });

  it('is not folded into its neck by two turns before a move', () => {
    const snake = new Snake();
    snake.headUp();
    snake.headRight();
    expect(snake.state).toBe('URRR');
  });

  it('grows by one a move for each meal', () => {
    const snake = new Snake();
    snake.eat();
    snake.eat();
    const lengths = [snake.getLength()];
    for (let i = 0; i < 3; i++) {
      snake.move();
      lengths.push(snake.getLength());
    }
    expect(lengths).toEqual([4, 5, 6, 6]);
  });

  it('throws, and stays, when it runs into itself or into a tail that is not leaving', () => {
    const snake = snakeIn('RDRUU');
    expect(() => snake.move()).toThrow(SnakeHitItselfException);
    expect(snake.state).toBe('RDRUU');
    const fed = snakeIn('RDRU');
    fed.eat();
    expect(() => fed.move()).toThrow(SnakeHitItselfException);
  });

  it.each(['', 'LXR', 'lrrr', 'LRL', 'RRRR', 'LRDLU', 7])('refuses the state %j', (state) => {
    expect(() => snakeIn(state as string)).toThrow(code('INVALID_STATE'));
  });

  it('places itself in a matrix by row, then column, and leaves out what is outside', () => {
    const blank = () => [[...'..'], [...'..']];
    expect(snakeIn('UDRR').placeIn2DMatrix(blank())).toEqual([[...'U.'], [...'DR']]);
    expect(snakeIn('RLU').placeIn2DMatrix(blank())).toEqual([[...'R.'], [...'..']]);
  });

  it('tells any observer where its head went', () => {
    const snake = new Snake();
    const updateSnakePosition = vi.fn();
    snake.setMotionObserver({ updateSnakePosition });
    snake.move();
    expect(updateSnakePosition.mock.calls).toEqual([[new Coordinates(-1, 0)]]);
  });
});

describe('Yard', () => {
  it('is 10×10 and empty', () => {
    const yard = new Yard();
    expect([yard.getWidth(), yard.getHeight()]).toEqual([10, 10]);
    expect(new Yard(2, 1).render()).toBe('****\n*  *\n****\n');
  });

  it('draws the snake where it has moved to', () => {
    const [yard, snake] = [new Yard(5, 2), new Snake()];
    yard.put(snake, new Coordinates(1, 1));
    snake.headUp();
    snake.move();
    expect(yard.render()).toBe('*******\n* U   *\n* DRR *\n*******\n');
  });

  it.each(['headLeft', 'headUp', 'headDown'] as const)(
    'throws at the wall after %s, and takes the move back',
    (turn) => {
      const [yard, snake] = [new Yard(4, 1), new Snake()];
      yard.put(snake, new Coordinates(0, 0));
      snake[turn]();
      snake.eat();
      expect(() => snake.move()).toThrow(SnakeHitYardWallException);
      expect([snake.getHeadCoordinates(), snake.getLength()]).toEqual([new Coordinates(0, 0), 4]);
    },
  );

  it('refuses what makes no sense', () => {
    expect(() => new Yard(4, 1).put(new Snake(), new Coordinates(1, 0))).toThrow(/\(4, 0\) is outside/);
    expect(() => new Yard(0, 3)).toThrow(code('INVALID_OPTIONS'));
    expect(() => new Coordinates(0.5, 1)).toThrow(code('INVALID_COORDINATES'));
  });
});
