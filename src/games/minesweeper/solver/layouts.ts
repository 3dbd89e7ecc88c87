// Lists layouts one by one, for positions that have few. Walking a diagram backward along counts that
// are not 0 never meets a dead end, so the cost is that of the answer.
import { EDGE, type Part } from './diagram.js';
import type { Layouts } from './weigh.js';

/** Calls `next` once for each way to add `count` of the cells, from place `from` on, to `chosen`. */
function choose(cells: readonly number[], count: number, chosen: number[], next: () => void, from = 0): void {
  if (count === 0) {
    next();
    return;
  }
  for (let place = from; place + count <= cells.length; place++) {
    chosen.push(cells[place]!);
    choose(cells, count - 1, chosen, next, place + 1);
    chosen.pop();
  }
}

/** The mines of each of a part's layouts with this total. */
function layoutsOfPart({ diagram, end }: Part, total: number): number[][] {
  const { graph, fewest, starts, counts } = diagram;
  const found: number[][] = [];
  const chosen: number[] = [];
  function walk(layer: number, node: number, left: number): void {
    if (layer < 0) {
      found.push([...chosen]);
      return;
    }
    for (let e = graph.layers[layer]!; e < graph.layers[layer + 1]!; e += EDGE) {
      if (graph.edges[e + 1] !== node) continue;
      const from = graph.edges[e]!;
      const mines = graph.edges[e + 2]!;
      const at = starts[from]! + left - mines - fewest[from]!;
      if (at < starts[from]! || at >= starts[from + 1]! || counts[at] === 0) continue;
      choose(graph.boxes[layer]!, mines, chosen, () => walk(layer - 1, from, left - mines));
    }
  }
  walk(graph.boxes.length - 1, end, total);
  return found;
}

/** Visits the mines of every layout, in a list that is good only during the visit. */
export function eachLayout(
  { parts, mines }: Layouts,
  interior: readonly number[],
  visit: (mines: readonly number[]) => void,
): void {
  // possible[p] holds the totals that the parts from p on can have together with the interior.
  const possible = [new Set(Array.from({ length: interior.length + 1 }, (_, total) => total))];
  for (const { fewest, counts } of parts.toReversed()) {
    const totals = new Set<number>();
    for (const [extra, count] of counts.entries()) {
      if (count > 0) for (const total of possible[0]!) totals.add(total + fewest + extra);
    }
    possible.unshift(totals);
  }
  const listed = parts.map((): number[][][] => []);
  const chosen: number[] = [];
  function place(p: number, left: number): void {
    const part = parts[p];
    if (!part) {
      choose(interior, left, chosen, () => visit(chosen));
      return;
    }
    for (let extra = 0; extra < part.counts.length; extra++) {
      const total = part.fewest + extra;
      if (!possible[p + 1]!.has(left - total)) continue;
      listed[p]![extra] ??= layoutsOfPart(part, total);
      for (const layout of listed[p]![extra]!) {
        for (const cell of layout) chosen.push(cell);
        place(p + 1, left - total);
        chosen.length -= total;
      }
    }
  }
  place(0, mines);
}
