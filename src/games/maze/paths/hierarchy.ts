// Shortest ways in a contracted graph, with no priority queue. Nodes are numbered by rank, the order in
// which they went. Contraction made each node's upper neighbours a clique, so all that can be reached upward
// from a node lies on one chain: its lowest upper neighbour, that node's lowest, and so on (the elimination
// tree). A query walks the chains of both ends, relaxing arcs as it goes, and takes the best meeting point.
import { NO_NODE } from './contraction.js';
import type { Sightings } from './corners.js';
import type { UpwardArcs } from './upward.js';

/** The upward search from one end of a query. */
export interface Climb {
  /** `Infinity` but for the nodes in `nodes`. */
  readonly lengths: Float64Array;
  /** From `first` on, the nodes on this end's chains, each before its parent. */
  readonly nodes: Int32Array;
  first: number;
}

export class Hierarchy {
  readonly #arcs: UpwardArcs;
  readonly #onChain: Uint8Array;
  readonly #forward: Climb;
  readonly #backward: Climb;
  #meeting = NO_NODE;

  constructor(arcs: UpwardArcs) {
    const size = arcs.order.length;
    this.#arcs = arcs;
    this.#onChain = new Uint8Array(size);
    const climb = (): Climb => ({
      lengths: new Float64Array(size).fill(Infinity),
      nodes: new Int32Array(size),
      first: size,
    });
    this.#forward = climb();
    this.#backward = climb();
  }

  /** The length of the shortest way between two sets of nodes, each node with a head start; `Infinity` for none. */
  distance(from: Sightings, to: Sightings): number {
    this.#climb(this.#forward, from);
    this.#climb(this.#backward, to);
    const { nodes, first, lengths } = this.#forward;
    const others = this.#backward.lengths;
    let best = Infinity;
    for (let place = first; place < nodes.length; place++) {
      const node = nodes[place]!;
      if (lengths[node]! + others[node]! >= best) continue;
      best = lengths[node]! + others[node]!;
      this.#meeting = node;
    }
    return best;
  }

  /** The upward search from some nodes. It holds until the next query. */
  climbFrom(gates: Sightings): Readonly<Climb> {
    this.#climb(this.#forward, gates);
    return this.#forward;
  }

  /** Every node on that way, in the graph's own numbers; `null` for none. */
  route(from: Sightings, to: Sightings): number[] | null {
    if (this.distance(from, to) === Infinity) return null;
    const ranks = [...this.#descend(this.#forward).reverse(), this.#meeting, ...this.#descend(this.#backward)];
    // The nodes still to come, the next one last. A shortcut to the next one gives way to the node that it skips.
    const ahead = ranks.reverse();
    const route = [ahead.pop()!];
    while (ahead.length > 0) {
      const skipped = this.#arcs.skips[this.#arcBetween(route.at(-1)!, ahead.at(-1)!)]!;
      if (skipped === NO_NODE) route.push(ahead.pop()!);
      else ahead.push(skipped);
    }
    return route.map((rank) => this.#arcs.order[rank]!);
  }

  #climb(climb: Climb, gates: Sightings): void {
    const { nodes, lengths } = climb;
    const { ranks, firsts, ends, heads, lengths: arcLengths } = this.#arcs;
    for (let place = climb.first; place < nodes.length; place++) lengths[nodes[place]!] = Infinity;
    climb.first = nodes.length;
    for (let gate = 0; gate < gates.count; gate++) {
      const node = ranks[gates.corners[gate]!]!;
      lengths[node] = gates.lengths[gate]!;
      this.#addChain(climb, node);
    }
    for (let place = climb.first; place < nodes.length; place++) {
      const node = nodes[place]!;
      const length = lengths[node]!;
      this.#onChain[node] = 0;
      if (length === Infinity) continue;
      for (let arc = firsts[node]!, end = ends[node]!; arc < end; arc++) {
        const head = heads[arc]!;
        const through = length + arcLengths[arc]!;
        if (through < lengths[head]!) lengths[head] = through;
      }
    }
  }

  /** Puts a node's chain, up to where it joins an earlier one, in front of the others. */
  #addChain(climb: Climb, from: number): void {
    const { nodes } = climb;
    let count = 0;
    for (let node = from; node !== NO_NODE && !this.#onChain[node]; node = this.#arcs.parents[node]!) {
      this.#onChain[node] = 1;
      nodes[count++] = node;
    }
    while (count > 0) nodes[--climb.first] = nodes[--count]!;
  }

  /** The nodes by which a climb came to the meeting point, from there down. */
  #descend({ nodes, first, lengths }: Climb): number[] {
    const trail: number[] = [];
    let upper = this.#meeting;
    for (let place = nodes.length - 1; place >= first; place--) {
      const node = nodes[place]!;
      const arc = node < upper ? this.#arcBetween(node, upper) : -1;
      if (arc < 0 || lengths[node]! + this.#arcs.lengths[arc]! !== lengths[upper]) continue;
      trail.push(node);
      upper = node;
    }
    return trail;
  }

  /** −1 where there is none. */
  #arcBetween(a: number, b: number): number {
    const lower = Math.min(a, b);
    for (let arc = this.#arcs.firsts[lower]!; arc < this.#arcs.firsts[lower + 1]!; arc++) {
      if (this.#arcs.heads[arc] === Math.max(a, b)) return arc;
    }
    return -1;
  }
}
