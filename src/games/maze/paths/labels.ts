// Where there is room, the climb from every node is made once and stored as that node's label (hub labelling,
// Cohen, Halperin, Kaplan and Zwick, 2003). A distance is then the best sum over the hubs that the labels of
// its two ends share: a few straight runs through memory, with no graph to walk.
import { NO_NODE } from './contraction.js';
import { noSightings, type Sightings } from './corners.js';
import { Hierarchy } from './hierarchy.js';
import type { UpwardArcs } from './upward.js';

/** At twelve bytes each, about 50 MB. */
const MOST_ENTRIES = 2 ** 22;

/** The number of nodes on all chains together. */
function entryCount({ parents }: UpwardArcs): number {
  const depths = new Int32Array(parents.length);
  let count = 0;
  for (let rank = parents.length - 1; rank >= 0; rank--) {
    depths[rank] = parents[rank] === NO_NODE ? 1 : depths[parents[rank]!]! + 1;
    count += depths[rank]!;
  }
  return count;
}

export class Labels {
  /** A node's label runs from `#firsts[node]` to before the next node's. */
  readonly #firsts: Int32Array;
  readonly #hubs: Int32Array;
  readonly #lengths: Float64Array;
  /** By hub, the length from a query's first end; `Infinity` between queries. */
  readonly #reached: Float64Array;

  /** `null` where the labels would be too large. */
  static of(arcs: UpwardArcs): Labels | null {
    const count = entryCount(arcs);
    return count > MOST_ENTRIES ? null : new Labels(arcs, count);
  }

  private constructor(arcs: UpwardArcs, count: number) {
    const size = arcs.order.length;
    const hierarchy = new Hierarchy(arcs);
    const gate = { ...noSightings(), count: 1 };
    this.#firsts = new Int32Array(size + 1);
    this.#hubs = new Int32Array(count);
    this.#lengths = new Float64Array(count);
    this.#reached = new Float64Array(size).fill(Infinity);
    for (let node = 0, entry = 0; node < size; node++) {
      gate.corners[0] = node;
      gate.lengths[0] = 0;
      const { nodes, first, lengths } = hierarchy.climbFrom(gate);
      for (let place = first; place < size; place++) {
        if (lengths[nodes[place]!] === Infinity) continue;
        this.#hubs[entry] = nodes[place]!;
        this.#lengths[entry++] = lengths[nodes[place]!]!;
      }
      this.#firsts[node + 1] = entry;
    }
  }

  /** As the hierarchy's. */
  distance(from: Sightings, to: Sightings): number {
    const firsts = this.#firsts;
    const hubs = this.#hubs;
    const lengths = this.#lengths;
    const reached = this.#reached;
    for (let gate = 0; gate < from.count; gate++) {
      const node = from.corners[gate]!;
      for (let entry = firsts[node]!, end = firsts[node + 1]!; entry < end; entry++) {
        const length = from.lengths[gate]! + lengths[entry]!;
        if (length < reached[hubs[entry]!]!) reached[hubs[entry]!] = length;
      }
    }
    let best = Infinity;
    for (let gate = 0; gate < to.count; gate++) {
      const node = to.corners[gate]!;
      for (let entry = firsts[node]!, end = firsts[node + 1]!; entry < end; entry++) {
        const length = reached[hubs[entry]!]! + lengths[entry]! + to.lengths[gate]!;
        if (length < best) best = length;
      }
    }
    for (let gate = 0; gate < from.count; gate++) {
      const node = from.corners[gate]!;
      for (let entry = firsts[node]!, end = firsts[node + 1]!; entry < end; entry++) reached[hubs[entry]!] = Infinity;
    }
    return best;
  }
}
