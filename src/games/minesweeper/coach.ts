import type { MinesweeperAdvice, MinesweeperView } from './schemas.js';

export function coach({ grid, mines, width, height }: MinesweeperView): MinesweeperAdvice {
  const y = grid.findIndex((row) => /[.?F]/.test(row));
  const x = grid[y]?.search(/[.?F]/) ?? 0;
  const move = y < 0 ? null : ({ type: grid[y]![x] === 'F' ? 'unmark' : 'reveal', x, y } as const);
  const remark = { headline: 'Try this cell.', reason: 'It is the first covered one.' };
  return {
    ...remark,
    kind: 'guess',
    move,
    safe: [],
    mines: [],
    clues: [],
    risk: mines / (width * height),
    exact: false,
  };
}
