// All the ways to place mines on a stretch of the frontier, as a layered graph (a decision diagram).
// A layer is a box: cells that touch the same clues, so that only the number of mines in it matters.
// An edge puts some mines in its layer's box, and each path from node 0 to the end meets every clue.
// A forward pass counts, for each node, the layouts that reach it with each number of mines. A backward
// pass, given what each total is worth to the rest of the board, yields every box's chance of a mine.
// Both cost the number of edges times the spread of the totals.
import { scratch, zeros } from './buffers.js';

/** An edge is three numbers in a row: the node it leaves, the node it enters, and its mines. */
export const EDGE = 3;

export interface Graph {
  readonly boxes: readonly (readonly number[])[];
  /** Layer after layer. */
  readonly edges: readonly number[];
  /** Layer `i` is `edges` from `layers[i]` up to `layers[i + 1]`. */
  readonly layers: readonly number[];
  readonly nodes: number;
}

/** A graph with its forward pass done. */
export interface Diagram {
  readonly graph: Graph;
  /** The fewest mines with which each node is reached. */
  readonly fewest: readonly number[];
  /** A node's counts, from its fewest mines up, are `counts` from `starts[node]` up to `starts[node + 1]`. */
  readonly starts: readonly number[];
  readonly counts: readonly number[];
}

/** Cells that share no clue with any others: the paths of a diagram that end in one node. */
export interface Part {
  readonly diagram: Diagram;
  readonly end: number;
  readonly fewest: number;
  /** The number of layouts with `fewest` mines, with one more, and so on. */
  readonly counts: readonly number[];
  /** Kept once needed: the graph without the paths to other ends. */
  trimmed: Graph | undefined;
  /** Kept once needed, where there is only one total: then the rest of the board cannot change them. */
  risks: number[] | undefined;
}

const BOX_SIZES = 9;
/** `WAYS[size * BOX_SIZES + mines]` is the binomial coefficient. */
const WAYS = new Float64Array(BOX_SIZES * BOX_SIZES);
for (let size = 0; size < BOX_SIZES; size++) {
  for (let mines = 0, ways = 1; mines <= size; ways = (ways * (size - mines)) / ++mines) {
    WAYS[size * BOX_SIZES + mines] = ways;
  }
}

const marks = scratch(Int32Array);
const worths = scratch(Float64Array);
const UNREACHED = 2 ** 29;

/** Drops the edges that do not lead to `end`. */
export function trim({ boxes, edges, layers, nodes }: Graph, end: number): Graph {
  const alive = marks(nodes).fill(0, 0, nodes);
  alive[end] = 1;
  for (let e = edges.length - EDGE; e >= 0; e -= EDGE) alive[edges[e]!]! |= alive[edges[e + 1]!]!;
  const kept: number[] = [];
  const keptLayers = [0];
  for (let layer = 0; layer < boxes.length; layer++) {
    for (let e = layers[layer]!; e < layers[layer + 1]!; e += EDGE) {
      if (alive[edges[e + 1]!]) kept.push(edges[e]!, edges[e + 1]!, edges[e + 2]!);
    }
    keptLayers.push(kept.length);
  }
  return { boxes, edges: kept, layers: keptLayers, nodes };
}

/** The forward pass; `undefined` if it would keep more than `limit` counts. */
export function countPaths(graph: Graph, limit: number): Diagram | undefined {
  const { boxes, edges, layers, nodes } = graph;
  const most = marks(nodes).fill(-1, 0, nodes);
  const fewest = [0];
  for (let node = 1; node < nodes; node++) fewest.push(UNREACHED);
  most[0] = 0;
  for (let e = 0; e < edges.length; e += EDGE) {
    const from = edges[e]!;
    const to = edges[e + 1]!;
    fewest[to] = Math.min(fewest[to]!, fewest[from]! + edges[e + 2]!);
    most[to] = Math.max(most[to]!, most[from]! + edges[e + 2]!);
  }
  const starts = [0];
  for (let node = 0; node < nodes; node++) starts.push(starts[node]! + Math.max(0, most[node]! - fewest[node]! + 1));
  if (starts[nodes]! > limit) return undefined;

  const counts = zeros(starts[nodes]!);
  counts[0] = 1;
  for (let layer = 0; layer < boxes.length; layer++) {
    const row = boxes[layer]!.length * BOX_SIZES;
    for (let e = layers[layer]!; e < layers[layer + 1]!; e += EDGE) {
      const from = edges[e]!;
      const to = edges[e + 1]!;
      const mines = edges[e + 2]!;
      const ways = WAYS[row + mines]!;
      let target = starts[to]! + fewest[from]! + mines - fewest[to]!;
      for (let i = starts[from]!, stop = starts[from + 1]!; i < stop; i++) counts[target++]! += ways * counts[i]!;
    }
  }
  return { graph, fewest, starts, counts };
}

export function partOf(diagram: Diagram, end: number): Part {
  const { fewest, starts, counts } = diagram;
  const own = counts.slice(starts[end], starts[end + 1]);
  return { diagram, end, fewest: fewest[end]!, counts: own, trimmed: undefined, risks: undefined };
}

/** A chance from the weights for and against. It is 0 or 1 only if one of them is 0, never by rounding. */
export function chance(mine: number, safe: number): number {
  if (safe === 0) return 1;
  if (mine === 0) return 0;
  return Math.min(Math.max(mine / (mine + safe), Number.MIN_VALUE), 1 - Number.EPSILON);
}

/** The backward pass: each box's chance of a mine, where a layout counts as much as its total's weight. */
export function risksOf({ diagram, end }: Part, weights: readonly number[]): number[] {
  const { graph, fewest, starts, counts } = diagram;
  const { boxes, edges, layers } = graph;
  const worth = worths(counts.length).fill(0, 0, counts.length);
  for (let i = 0; i < weights.length; i++) worth[starts[end]! + i] = weights[i]!;
  const risks: number[] = [];
  for (let layer = boxes.length - 1; layer >= 0; layer--) {
    const size = boxes[layer]!.length;
    let mine = 0;
    let safe = 0;
    for (let e = layers[layer]!; e < layers[layer + 1]!; e += EDGE) {
      const from = edges[e]!;
      const to = edges[e + 1]!;
      const mines = edges[e + 2]!;
      const ways = WAYS[size * BOX_SIZES + mines]!;
      let target = starts[to]! + fewest[from]! + mines - fewest[to]!;
      let through = 0;
      for (let i = starts[from]!, stop = starts[from + 1]!; i < stop; i++) {
        const onward = ways * worth[target++]!;
        worth[i]! += onward;
        through += onward * counts[i]!;
      }
      mine += through * mines;
      safe += through * (size - mines);
    }
    risks.push(chance(mine, safe));
  }
  return risks.reverse();
}
