import { Knowledge, MINED, OPEN } from './knowledge.js';

/** What a player sees: the total number of mines, and the rows of a view's `grid`. */
export interface Position {
  readonly mines: number;
  readonly grid: readonly string[];
}

const ZERO = '0'.charCodeAt(0);
const SHOWN_MINE = '*'.charCodeAt(0);

/** Takes in what changed in a row; false if the row contradicts what was known. */
function readRow(known: Knowledge, y: number, row: string, before: string | undefined): boolean {
  const first = known.cellAt(0, y);
  for (let x = 0; x < row.length; x++) {
    const face = row.charCodeAt(x);
    if (face === before?.charCodeAt(x)) continue;
    const cell = first + x;
    if (known.state[cell] === OPEN) return false;
    if (face === SHOWN_MINE) known.prove(cell, MINED);
    if (face < ZERO || face > ZERO + 8) continue;
    if (known.state[cell] === MINED) return false;
    known.open(cell, face - ZERO);
  }
  return true;
}

export function readPosition({ mines, grid }: Position): Knowledge {
  const known = new Knowledge({ width: grid[0]!.length, height: grid.length }, mines);
  for (const [y, row] of grid.entries()) readRow(known, y, row, undefined);
  return known;
}

/** Follows a game from view to view, reading only the rows that changed. It starts again on another game. */
export function createReader(): (position: Position) => Knowledge {
  let known: Knowledge | undefined;
  let rows: string[] = [];

  function follow(known: Knowledge, { mines, grid }: Position): boolean {
    if (mines !== known.mines || grid.length !== known.height || grid[0]!.length !== known.width) return false;
    for (let y = 0; y < grid.length; y++) {
      const row = grid[y]!;
      if (row === rows[y]) continue;
      if (!readRow(known, y, row, rows[y])) return false;
      rows[y] = row;
    }
    return true;
  }

  return (position) => {
    if (!known || !follow(known, position)) {
      known = readPosition(position);
      rows = [...position.grid];
    }
    return known;
  };
}
