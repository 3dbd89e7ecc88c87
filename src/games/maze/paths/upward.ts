// Lays a contracted graph out for queries, and sets aside the arcs that no query needs: those for which a
// way through a higher node is as short. Going from the top down, the arcs among a node's upper neighbours
// already have their true lengths, so one look at each triangle finds them all ("perfect customization").
import { type Graph, NO_NODE } from './contraction.js';
import { TOLERANCE } from './frontier.js';

/** Nodes are numbered by rank: `order` gives a rank's node in the graph, and `ranks` a node's rank. */
export interface UpwardArcs {
  readonly order: Int32Array;
  readonly ranks: Int32Array;
  /** Each node's lowest upper neighbour, or `NO_NODE`. */
  readonly parents: Int32Array;
  /** A node's arcs start at `firsts`. Those from `ends` to the next node's first only serve to unpack shortcuts. */
  readonly firsts: Int32Array;
  readonly ends: Int32Array;
  readonly heads: Int32Array;
  readonly lengths: Float64Array;
  readonly skips: Int32Array;
}

/** Marks the needless arcs of the graph's pool. */
function needlessArcs({ size, starts, degrees, heads, lengths }: Graph, order: Int32Array): Uint8Array {
  const needless = new Uint8Array(heads.length);
  const shortest = lengths.slice();
  const arcTo = new Int32Array(size).fill(-1);
  function offer(arc: number, length: number): void {
    if (length > shortest[arc]! + TOLERANCE) return;
    needless[arc] = 1;
    shortest[arc] = Math.min(length, shortest[arc]!);
  }
  for (let rank = size - 1; rank >= 0; rank--) {
    const first = starts[order[rank]!]!;
    const end = first + degrees[order[rank]!]!;
    for (let arc = first; arc < end; arc++) arcTo[heads[arc]!] = arc;
    for (let arc = first; arc < end; arc++) {
      const middle = heads[arc]!;
      for (let upper = starts[middle]!, last = upper + degrees[middle]!; upper < last; upper++) {
        const third = arcTo[heads[upper]!]!;
        if (third < 0) continue;
        offer(third, shortest[arc]! + shortest[upper]!);
        offer(arc, shortest[third]! + shortest[upper]!);
      }
    }
    for (let arc = first; arc < end; arc++) arcTo[heads[arc]!] = -1;
  }
  return needless;
}

export function upwardArcs(graph: Graph, order: Int32Array): UpwardArcs {
  const { size, starts, degrees } = graph;
  const ranks = new Int32Array(size);
  const firsts = new Int32Array(size + 1);
  for (let rank = 0; rank < size; rank++) {
    ranks[order[rank]!] = rank;
    firsts[rank + 1] = firsts[rank]! + degrees[order[rank]!]!;
  }
  const needless = needlessArcs(graph, order);
  const parents = new Int32Array(size).fill(NO_NODE);
  const ends = firsts.slice(0, size);
  const heads = new Int32Array(firsts[size]!);
  const lengths = new Float64Array(heads.length);
  const skips = new Int32Array(heads.length);
  for (let rank = 0; rank < size; rank++) {
    const node = order[rank]!;
    let spare = firsts[rank + 1]!;
    for (let source = starts[node]!; source < starts[node]! + degrees[node]!; source++) {
      const arc = needless[source] ? --spare : ends[rank]!++;
      const skipped = graph.skips[source]!;
      heads[arc] = ranks[graph.heads[source]!]!;
      lengths[arc] = graph.lengths[source]!;
      skips[arc] = skipped === NO_NODE ? NO_NODE : ranks[skipped]!;
      if (parents[rank] === NO_NODE || heads[arc]! < parents[rank]!) parents[rank] = heads[arc]!;
    }
  }
  return { order, ranks, parents, firsts, ends, heads, lengths, skips };
}
