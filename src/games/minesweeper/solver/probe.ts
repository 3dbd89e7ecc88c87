// What would a cell show? The diagrams that the cell and its neighbours lie in are joined end to end and
// multiplied by a counter of the mines among those neighbours. That gives one diagram with an end for
// each number that the cell can show, so all its outcomes share one forward pass, and no clue is read again.
import { scratch } from './buffers.js';
import { countPaths, EDGE, type Graph, type Part, partOf, trim } from './diagram.js';
import type { Layouts } from './weigh.js';

/** The counter runs from 0 to 8. */
const COUNTS = 9;

const nodeTables = scratch(Int32Array);
const countMasks = scratch(Int32Array);
const NO_CELLS: readonly number[] = [];

interface Product {
  readonly boxes: (readonly number[])[];
  readonly edges: number[];
  readonly layers: number[];
  nodes: number;
  /** The last layer's node for each value of the counter, or -1. */
  ends: number[];
}

/** Appends a graph to the product. A box that is only partly counted becomes two layers. */
function append(
  product: Product,
  graph: Graph,
  end: number,
  safe: readonly number[],
  counted: readonly number[],
): void {
  const ids = nodeTables(graph.nodes * COUNTS);
  const reached = countMasks(graph.nodes).fill(0, 0, graph.nodes);
  for (let count = 0; count < COUNTS; count++) {
    ids[count] = product.ends[count]!;
    if (ids[count]! >= 0) reached[0]! |= 1 << count;
  }
  for (let layer = 0; layer < graph.boxes.length; layer++) {
    const box = graph.boxes[layer]!;
    const touched = box.some((cell) => safe.includes(cell) || counted.includes(cell));
    const near = touched ? box.filter((cell) => counted.includes(cell)) : NO_CELLS;
    const far = touched ? box.filter((cell) => !counted.includes(cell) && !safe.includes(cell)) : box;
    const second: number[] | undefined = near.length > 0 && far.length > 0 ? [] : undefined;
    for (let e = graph.layers[layer]!; e < graph.layers[layer + 1]!; e += EDGE) {
      const from = graph.edges[e]!;
      const to = graph.edges[e + 1]!;
      const mines = graph.edges[e + 2]!;
      for (let mask = reached[from]!; mask !== 0; mask &= mask - 1) {
        const count = 31 - Math.clz32(mask & -mask);
        const source = ids[from * COUNTS + count]!;
        for (let seen = Math.max(0, mines - far.length); seen <= mines && seen <= near.length; seen++) {
          if (!(reached[to]! & (1 << (count + seen)))) {
            reached[to]! |= 1 << (count + seen);
            ids[to * COUNTS + count + seen] = product.nodes++;
          }
          const target = ids[to * COUNTS + count + seen]!;
          if (second) {
            product.edges.push(source, product.nodes, seen);
            second.push(product.nodes++, target, mines - seen);
          } else product.edges.push(source, target, mines);
        }
      }
    }
    product.boxes.push(near.length > 0 ? near : far);
    product.layers.push(product.edges.length);
    if (!second) continue;
    for (const value of second) product.edges.push(value);
    product.boxes.push(far);
    product.layers.push(product.edges.length);
  }
  product.ends = product.ends.map((_, count) => (reached[end]! & (1 << count) ? ids[end * COUNTS + count]! : -1));
}

/** Cells that no clue constrains: one box, with any number of mines. */
function looseGraph(cells: readonly number[]): Graph {
  const edges: number[] = [];
  for (let mines = 0; mines <= cells.length; mines++) edges.push(0, 1, mines);
  return { boxes: [cells], edges, layers: [0, edges.length], nodes: 2 };
}

/**
 * The layouts in which the `safe` cells hold no mine, split by the number of mines in the `counted` cells
 * (at most eight; `undefined` where that number cannot be). The safe cells are no part of them any more.
 */
export function probe(layouts: Layouts, safe: readonly number[], counted: readonly number[]): (Layouts | undefined)[] {
  const product: Product = { boxes: [], edges: [], layers: [0], nodes: 1, ends: [0, -1, -1, -1, -1, -1, -1, -1, -1] };
  const involved = [...safe, ...counted];
  const low = Math.min(...involved);
  const high = Math.max(...involved);
  const others: Part[] = [];
  const met: number[] = [];
  for (const part of layouts.parts) {
    const before = met.length;
    for (const box of part.diagram.graph.boxes) {
      for (const cell of box) if (cell >= low && cell <= high && involved.includes(cell)) met.push(cell);
    }
    if (met.length === before) others.push(part);
    else {
      part.trimmed ??= trim(part.diagram.graph, part.end);
      append(product, part.trimmed, part.end, safe, counted);
    }
  }
  const loose = counted.filter((cell) => !met.includes(cell));
  if (loose.length > 0) append(product, looseGraph(loose), 1, safe, counted);

  const diagram = countPaths(product, Infinity)!;
  const interior = layouts.interior - (involved.length - met.length);
  return product.ends.map((end) =>
    end < 0 ? undefined : { parts: [...others, partOf(diagram, end)], interior, mines: layouts.mines },
  );
}
