import { describe, expect, it } from 'vitest';
import { coach } from './coach.js';
import { botPlays, picture, start } from './fixtures/games.js';
import { review, type SnakeReviewedMove } from './review.js';
import { trapWarning } from './warning.js';

describe('the coach', () => {
  const beforeDeadEnd = picture('##....', '..H<<.', '##..o.');

  it('shows the way to the apple, and names a trap', () => {
    expect(coach(beforeDeadEnd)).toEqual({
      headline: 'Go down.',
      reason: 'The apple is 3 steps away, and the way is safe. Going left traps the snake.',
      move: 'D',
      path: [2, 3, 4].map((x) => ({ x, y: 2 })),
      traps: ['L'],
    });
  });

  it('warns only against a move that traps the snake while another does not', () => {
    expect(trapWarning(beforeDeadEnd, 'L')?.reason).toContain('Go up or down instead');
    expect(trapWarning(beforeDeadEnd, 'U')).toBeNull();
    expect(trapWarning(picture('o.H<<'), 'L')).toBeNull();
  });

  it.each([
    [['##....', 'o.H<<.', '##....'], 'leave the apple for now'],
    [['..H<<o'], 'trapped, whatever it does'],
    [['H<<o'], 'Every step crashes'],
  ])('says of %j: %s', (rows, words) => {
    const { headline, reason } = coach(picture(...rows));
    expect(`${headline} ${reason}`).toContain(words);
  });

  it('has no move once the game is over', () => {
    expect(coach(start({}, 1, 'LLLL').view()).move).toBeNull();
  });

  it('keeps a player who follows it alive and fed', () => {
    const match = start({ width: 6, height: 6 });
    while (match.score() < 22) match.play(coach(match.view()).move);
    expect(match.status()).toBe('PLAYING');
  });
});

describe('the review', () => {
  const walls = [0, 1].flatMap((x) => [4, 6].map((y) => ({ x, y })));

  it('finds the move that trapped the snake, and the way out before it', () => {
    const { headline, reason, moves } = review(start({ walls }, 1, 'LLLL').record());
    expect([headline, reason]).toEqual(['Move 2 trapped the snake.', expect.stringContaining('2 steps later')]);
    expect(moves.map(({ index, label }) => `${index} ${label}`)).toEqual(['0 last way out', '1 trapped', '3 crash']);
    expect((moves[0] as SnakeReviewedMove).wayOut?.[0]).toEqual({ x: 2, y: 4 });
  });

  it('tells a slip from a trap', () => {
    expect(review(start({}, 1, 'LLLL').record())).toMatchObject({
      headline: 'Move 4 ran into a wall.',
      reason: 'The snake was not trapped: going up had a way out.',
    });
  });

  it('says so where there never was a way out', () => {
    const { reason } = review(start({ width: 8, height: 1 }, 1, 'LLL').record());
    expect(reason).toContain('found no way out');
  });

  it.each([1, 2, 3, 4, 5])('gives a way out of greedy game %i that can be played', (seed) => {
    const record = botPlays(start({}, seed), 'greedy').record();
    const moment = review(record).moves[0] as SnakeReviewedMove;
    const moves = record.moves.slice(0, moment.index + 1).map(({ move }) => move);
    expect(coach(start({}, seed, moves.join('')).view()).reason).not.toMatch(/no way out|whatever it does/);
    const next = start({}, seed, [...moves, record.moves[moment.index + 1]!.move].join(''));
    expect(coach(next.view()).reason).toMatch(/whatever it does|shut in/);
  });

  it('tells of circling before a resignation', () => {
    const match = start({ width: 30, height: 2 }, 1, 'URDL'.repeat(20));
    match.play('resign');
    expect(review(match.record()).reason).toBe('It ate 0 apples in 80 steps. The last 80 went by without one.');
  });

  it('sums up a game without a crash', () => {
    const won = review(botPlays(start({ width: 4, height: 4 }), 'best').record());
    expect([won.headline, won.figures.at(-1)]).toEqual([
      'The snake filled the board.',
      { label: 'Board filled', value: '100%' },
    ]);
    expect(review(start().record())).toMatchObject({ headline: 'The game is still on.', moves: [] });
  });
});
