// Beam search for a cheap path to the apple along the streets. It grows a few paths one step at a time, and
// keeps those whose cost so far plus the estimate of the rest is lowest. Unlike A*, each path knows its own
// cells, so it can lose time on purpose: to fill a pocket that it would otherwise wall off, or to let the
// tail open a short cut. Every path that it gives is free of collisions; the costs only choose among them.
import { NONE, type Position } from '../../position.js';
import type { Decision } from '../thought.js';
import { Estimate, GRAIN } from './estimate.js';
import { mayEat, type Streets } from './streets.js';
import { COSTS, Traffic } from './traffic.js';

/** How many paths are kept. More save few steps for the time that they take. */
const WIDTH = 8;

/** The last step of a path. */
interface Step {
  readonly cell: number;
  readonly before: Step | null;
  readonly cost: number;
  /** The cost plus the estimate of the rest. */
  readonly promise: number;
  /** The integral of x dy from the tail to here. */
  readonly swept: number;
  /** Where the set of the path's cells and posts starts in `#marks`. */
  marks: number;
}

function cellsOf(last: Step): number[] {
  const cells: number[] = [];
  for (let step = last; step.before; step = step.before) cells.push(step.cell);
  return cells.reverse();
}

/** Puts a step among the most promising, which are in order and hold one path for each cell. */
function keep(kept: Step[], step: Step): void {
  let place = 0;
  while (place < kept.length && kept[place]!.cell !== step.cell) place++;
  if (place === WIDTH) place--;
  if (place < kept.length && kept[place]!.promise <= step.promise) return;
  for (; place > 0 && kept[place - 1]!.promise > step.promise; place--) kept[place] = kept[place - 1]!;
  kept[place] = step;
}

export class Beam {
  readonly #traffic: Traffic;
  readonly #estimate: Estimate;
  /** Bit sets of `#words` words: one for each path of this step and of the one before. */
  readonly #marks: Int32Array;
  readonly #words: number;

  constructor(streets: Streets) {
    this.#traffic = new Traffic(streets);
    this.#estimate = new Estimate(this.#traffic);
    this.#words = Math.ceil(this.#traffic.posts.count / 32);
    this.#marks = new Int32Array(2 * WIDTH * this.#words);
  }

  /** The cheapest path found to the apple or, failing that, the most promising one towards it. */
  plan(position: Position): Decision {
    const { board, body, apple } = position;
    this.#traffic.update(position);
    this.#estimate.update(position);
    const { streets, until, posts, swept } = this.#traffic;
    const estimate = this.#estimate.cost;
    const searched: number[] = [];
    this.#marks.fill(0, 0, this.#words);
    let paths: Step[] = [{ cell: body[0]!, before: null, cost: 0, promise: 0, swept, marks: 0 }];
    let best: Step | undefined;
    for (let time = 1; time <= board.cells; time++) {
      const kept: Step[] = [];
      for (const before of paths) {
        searched.push(before.cell);
        for (let street = 2 * before.cell; street < 2 * before.cell + 2; street++) {
          const cell = streets.exits[street]!;
          if (cell === NONE || until[cell]! > time || this.#has(before, cell)) continue;
          const cost = before.cost + this.#price(position, before, street, time);
          const promise = cost + estimate[cell]! / GRAIN;
          if (best && promise >= best.cost) continue;
          const step = { cell, before, cost, promise, swept: before.swept + posts.sweep[street]!, marks: 0 };
          if (cell !== apple) keep(kept, step);
          else if (mayEat(streets, position, body[body.length - time] ?? cellsOf(step)[time - body.length - 1]!)) {
            best = step;
          }
        }
      }
      if (kept.length === 0) break;
      this.#mark(kept, time);
      paths = kept;
    }
    return { path: cellsOf(best ?? paths[0]!), searched };
  }

  #has(path: Step, item: number): boolean {
    return (this.#marks[path.marks + (item >> 5)]! & (1 << item)) !== 0;
  }

  #mark(paths: readonly Step[], time: number): void {
    const [marks, words] = [this.#marks, this.#words];
    const { corners } = this.#traffic.posts;
    let start = (time & 1) * WIDTH * words;
    for (const path of paths) {
      const from = path.before!.marks;
      marks.copyWithin(start, from, from + words);
      const [cell, centre, crossing] = [path.cell, corners[2 * path.cell]!, corners[2 * path.cell + 1]!];
      marks[start + (cell >> 5)]! |= 1 << cell;
      marks[start + (centre >> 5)]! |= 1 << centre;
      marks[start + (crossing >> 5)]! |= 1 << crossing;
      path.marks = start;
      start += words;
    }
  }

  /** The cost of taking a street as step number `time` of a path. */
  #price({ board, body, apple }: Position, path: Step, street: number, time: number): number {
    const traffic = this.#traffic;
    const { corners, toAnchor, reaches, partner } = traffic.posts;
    const alongside = partner[street]!;
    if (alongside === NONE || traffic.until[alongside]! > time || this.#has(path, alongside)) return 1;
    const price = 1 + traffic.spreading(street);
    const post = corners[reaches[street]!]!;
    let until = traffic.until[post]!;
    let anchored = traffic.anchored[post]!;
    if (this.#has(path, post)) {
      let touch = path;
      until = body.length + time - 1;
      for (; corners[2 * touch.cell] !== post && corners[2 * touch.cell + 1] !== post; touch = touch.before!) until--;
      anchored = touch.swept + toAnchor[2 * touch.cell + (corners[2 * touch.cell] === post ? 0 : 1)]!;
    }
    const closedFor = until - Math.max(time, this.#estimate.earliest[apple]!);
    if (closedFor <= 0) return price;
    const cells = traffic.walledOff(street, path.swept - anchored, body.length + time + 1 - until);
    const { crowding } = traffic;
    const loop = crowding * crowding * (COSTS.loop * board.open.length * crowding + COSTS.walledOffCell * cells);
    return price + loop * traffic.weight(closedFor);
  }
}
