// Is there a way out? A snake has one if its head can reach a cell of its body no sooner than the tail
// leaves that cell: from there it can follow its own track for ever. The depth-first search looks for
// such a path, wasting steps where it has to. At each step it floods the room that is left, and turns
// back if the room is too small to last until its first door opens. Finding long paths is NP-hard, so
// the search has a budget, and may not know. It counts on the apple on the board, but not on later ones.
import { after, freeFrom, isWon, NONE, neighbours, type Position } from './position.js';

export type Escape =
  { readonly verdict: 'open'; readonly path: readonly number[] } | { readonly verdict: 'trapped' | 'unknown' };

/** Cells flooded before the search gives up: a few milliseconds. It bounds the depth of the recursion too. */
const DEFAULT_BUDGET = 200_000;
const NEVER = 2 ** 30;

interface Room {
  readonly size: number;
  /** The first step on which a body cell round the room can be entered. */
  readonly opens: number;
  /** The shortest path to a body cell that is free on arrival. */
  readonly exit: number[] | null;
}

class Search {
  readonly path: number[] = [];
  budget: number;
  readonly #position: Position;
  readonly #freeFrom: Int32Array;
  readonly #seen: Int32Array;
  readonly #parent: Int32Array;
  /** The steps that the tail will have taken when the head is in a cell: eating holds it back by one. */
  readonly #clock: Int32Array;
  #floods = 0;

  constructor(position: Position, budget: number) {
    const { cells } = position.board;
    this.#position = position;
    this.budget = budget;
    this.#freeFrom = freeFrom(position);
    this.#seen = new Int32Array(cells);
    this.#parent = new Int32Array(cells);
    this.#clock = new Int32Array(cells);
  }

  /** Whether `path`, which ends at `head`, can be made into a way out; if so, it has been. */
  extend(head: number, clock: number): boolean {
    const { board, apple } = this.#position;
    const room = this.#flood(head, clock);
    if (room.exit) {
      for (const cell of room.exit) this.path.push(cell);
      return true;
    }
    if (clock + room.size + 1 < room.opens) return false;
    // Tight spots first (Warnsdorff's rule), which leaves the rest of the room in one piece.
    const steps = this.#freeBeside(head).sort((a, b) => this.#freeBeside(a).length - this.#freeBeside(b).length);
    for (const cell of steps) {
      if (this.budget < 0) break;
      this.path.push(cell);
      if (cell === apple && this.#position.body.length + 1 === board.open.length) return true;
      this.#freeFrom[cell] = NEVER;
      if (this.extend(cell, cell === apple ? clock : clock + 1)) return true;
      this.#freeFrom[cell] = 0;
      this.path.pop();
    }
    return false;
  }

  #freeBeside(cell: number): number[] {
    return neighbours(this.#position.board, cell).filter((next) => this.#freeFrom[next] === 0);
  }

  #flood(head: number, clock: number): Room {
    const { board, apple } = this.#position;
    const flood = ++this.#floods;
    const queue = [head];
    let opens = NEVER;
    this.#clock[head] = clock;
    for (const cell of queue) {
      this.budget--;
      const arrival = this.#clock[cell]! + 1;
      for (let i = 4 * cell; i < 4 * cell + 4; i++) {
        const next = board.beside[i]!;
        if (next === NONE || next === head || this.#seen[next] === flood) continue;
        const free = this.#freeFrom[next]!;
        if (free > arrival) {
          opens = Math.min(opens, free);
          continue;
        }
        this.#seen[next] = flood;
        this.#parent[next] = cell;
        if (free > 0) return { size: queue.length - 1, opens, exit: this.#trace(head, next) };
        this.#clock[next] = next === apple ? arrival - 1 : arrival;
        queue.push(next);
      }
    }
    return { size: queue.length - 1, opens, exit: null };
  }

  #trace(from: number, to: number): number[] {
    const path: number[] = [];
    for (let cell = to; cell !== from; cell = this.#parent[cell]!) path.push(cell);
    return path.reverse();
  }
}

/** A way out of this position, or the verdict that there is none, or that none was found in time. */
export function findEscape(position: Position, budget: number = DEFAULT_BUDGET): Escape {
  const { board, body, apple } = position;
  if (isWon(position)) return { verdict: 'open', path: [] };
  const beside = neighbours(board, body[0]!);
  if (beside.includes(apple) && isWon(after(position, [apple]))) return { verdict: 'open', path: [apple] };
  // A snake of one has no body to be trapped by.
  if (body.length === 1 && beside.length > 0) return { verdict: 'open', path: beside.slice(0, 1) };
  const search = new Search(position, budget);
  if (search.extend(body[0]!, 0)) return { verdict: 'open', path: search.path };
  return { verdict: search.budget < 0 ? 'unknown' : 'trapped' };
}
