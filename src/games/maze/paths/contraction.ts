// Takes a graph apart node by node, joining each node's neighbours by shortcuts so that no distance among
// the rest changes. A node's arcs at the moment it goes lead to nodes that go later: "up". Any shortest way
// can then be had by going only up from both of its ends (a contraction hierarchy without witness searches,
// as in Dibbelt, Strasser and Wagner, 2016).
//
// Nodes go in rounds, those with the fewest arcs first and never two neighbours in one round. Dead ends and
// corridors thus halve with each round, and a tree ends up of logarithmic height. The cost is the sum of the
// squares of the nodes' arc counts: small where few cells cut a map in two, and hopeless on open, cluttered
// ground. There the budget runs out.

export const NO_NODE = -1;

/** A node may go in a round if it has at most this many times the fewest arcs that any node has, or two. */
const ROUND_SLACK = 1.15;
const FIRST_CAPACITY = 4;

function grown<Numbers extends Int32Array | Float64Array>(old: Numbers, into: Numbers): Numbers {
  into.set(old);
  return into;
}

/** An undirected graph whose nodes keep their arcs in runs of one growing pool. */
export class Graph {
  readonly size: number;
  /** Where each node's run starts, and how many arcs it holds. */
  readonly starts: Int32Array;
  readonly degrees: Int32Array;
  /** For each arc: where it leads, its length, and the node that it skips, or `NO_NODE`. */
  heads: Int32Array;
  lengths: Float64Array;
  skips: Int32Array;
  readonly #capacities: Int32Array;
  #used: number;

  constructor(size: number) {
    this.size = size;
    this.starts = new Int32Array(size).map((_, node) => node * FIRST_CAPACITY);
    this.degrees = new Int32Array(size);
    this.#capacities = new Int32Array(size).fill(FIRST_CAPACITY);
    this.#used = size * FIRST_CAPACITY;
    this.heads = new Int32Array(this.#used);
    this.lengths = new Float64Array(this.#used);
    this.skips = new Int32Array(this.#used);
  }

  /** Adds one direction of an edge. The node's arcs may move, but keep their order. */
  addArc(from: number, to: number, length: number, skipped: number): void {
    if (this.degrees[from] === this.#capacities[from]) this.#widen(from);
    const arc = this.starts[from]! + this.degrees[from]!++;
    this.heads[arc] = to;
    this.lengths[arc] = length;
    this.skips[arc] = skipped;
  }

  /** Removes one direction of an edge; the node's last arc takes its place. */
  removeArc(from: number, to: number): void {
    const arc = this.heads.indexOf(to, this.starts[from]);
    this.#copy(this.starts[from]! + --this.degrees[from]!, arc);
  }

  #copy(arc: number, to: number): void {
    this.heads[to] = this.heads[arc]!;
    this.lengths[to] = this.lengths[arc]!;
    this.skips[to] = this.skips[arc]!;
  }

  #widen(node: number): void {
    const start = this.#used;
    this.#capacities[node]! *= 2;
    this.#used += this.#capacities[node]!;
    if (this.#used > this.heads.length) {
      const room = Math.ceil(1.5 * this.#used);
      this.heads = grown(this.heads, new Int32Array(room));
      this.lengths = grown(this.lengths, new Float64Array(room));
      this.skips = grown(this.skips, new Int32Array(room));
    }
    for (let place = 0; place < this.degrees[node]!; place++) this.#copy(this.starts[node]! + place, start + place);
    this.starts[node] = start;
  }
}

/** Takes a node out and leaves its own arcs as they are. `places` is scratch space, all −1 before and after. */
function eliminate(graph: Graph, node: number, places: Int32Array): void {
  const { starts, degrees } = graph;
  const first = starts[node]!;
  const end = first + degrees[node]!;
  for (let arc = first; arc < end; arc++) {
    const from = graph.heads[arc]!;
    graph.removeArc(from, node);
    const known = degrees[from]!;
    for (let place = 0; place < known; place++) places[graph.heads[starts[from]! + place]!] = place;
    for (let other = first; other < end; other++) {
      if (other === arc) continue;
      const to = graph.heads[other]!;
      const length = graph.lengths[arc]! + graph.lengths[other]!;
      const existing = starts[from]! + places[to]!;
      if (places[to]! < 0) graph.addArc(from, to, length, node);
      else if (length < graph.lengths[existing]!) {
        graph.lengths[existing] = length;
        graph.skips[existing] = node;
      }
    }
    for (let place = 0; place < known; place++) places[graph.heads[starts[from]! + place]!] = -1;
  }
}

/**
 * Contracts the graph in place, so that each node is left with its upward arcs, and gives the nodes in the
 * order in which they went. Gives `null` as soon as that looks like more work than `budget`.
 */
export function contract(graph: Graph, budget: number): Int32Array | null {
  const { size, starts, degrees } = graph;
  const order = new Int32Array(size);
  const places = new Int32Array(size).fill(-1);
  const touchedIn = new Int32Array(size);
  const waiting = new Int32Array(size).map((_, node) => node);
  let gone = 0;
  let work = 0;
  for (let round = 1; gone < size; round++) {
    const left = waiting.subarray(0, size - gone);
    let fewest = size;
    let squares = 0;
    for (let place = 0; place < left.length; place++) {
      const degree = degrees[left[place]!]!;
      fewest = Math.min(fewest, degree);
      squares += degree * degree;
    }
    work += left.length;
    if (work + squares > budget) return null;
    const most = Math.max(2, fewest * ROUND_SLACK);
    let kept = 0;
    for (let place = 0; place < left.length; place++) {
      const node = left[place]!;
      const degree = degrees[node]!;
      if (degree > most || touchedIn[node] === round) {
        waiting[kept++] = node;
        continue;
      }
      for (let arc = starts[node]!; arc < starts[node]! + degree; arc++) touchedIn[graph.heads[arc]!] = round;
      eliminate(graph, node, places);
      order[gone++] = node;
      work += degree * degree;
    }
  }
  return order;
}
