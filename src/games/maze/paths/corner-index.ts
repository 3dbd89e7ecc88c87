// The prepared pathfinder: a hierarchy over the graph of corners. A query looks for the corners next to its
// two ends and asks the hierarchy for the best way between those.
import { contract, Graph, NO_NODE } from './contraction.js';
import { Corners, noSightings } from './corners.js';
import { type Grid, openDistance, walkStraight } from './grid.js';
import { Hierarchy } from './hierarchy.js';
import { Labels } from './labels.js';
import { type UpwardArcs, upwardArcs } from './upward.js';

/** Shortest ways between numbered cells. */
export interface Router {
  /** `Infinity` where there is no way. */
  distance(from: number, to: number): number;
  path(from: number, to: number): number[] | null;
}

/** The contraction's budget: well under a second for 512×512 cells, and at most some ten seconds. */
const WORK_PER_CELL = 80;
const LEAST_WORK = 1e6;
const MOST_WORK = 5e8;
/** More edges than this would take gigabytes to contract. */
const MOST_EDGES = 2 ** 23;

function graphOf(corners: Corners): Graph | null {
  const graph = new Graph(corners.cells.length);
  const seen = noSightings();
  let edges = 0;
  for (let corner = 0; corner < graph.size; corner++) {
    corners.lookFrom(corners.cells[corner]!, seen);
    for (let index = 0; index < seen.count; index++) {
      const other = seen.corners[index]!;
      if (other < corner) continue;
      if (++edges > MOST_EDGES) return null;
      graph.addArc(corner, other, seen.lengths[index]!, NO_NODE);
      graph.addArc(other, corner, seen.lengths[index]!, NO_NODE);
    }
  }
  return graph;
}

class CornerIndex implements Router {
  readonly #grid: Grid;
  readonly #corners: Corners;
  readonly #hierarchy: Hierarchy;
  /** The quickest that there is room for. */
  readonly #distances: Labels | Hierarchy;
  readonly #fromGates = noSightings();
  readonly #toGates = noSightings();

  constructor(grid: Grid, corners: Corners, arcs: UpwardArcs) {
    this.#grid = grid;
    this.#corners = corners;
    this.#hierarchy = new Hierarchy(arcs);
    this.#distances = Labels.of(arcs) ?? this.#hierarchy;
  }

  distance(from: number, to: number): number {
    const { width, diagonal } = this.#grid;
    if (walkStraight(this.#grid, from, to)) {
      return openDistance(diagonal, (to % width) - (from % width), Math.floor(to / width) - Math.floor(from / width));
    }
    this.#findGates(from, to);
    return this.#distances.distance(this.#fromGates, this.#toGates);
  }

  path(from: number, to: number): number[] | null {
    this.#findGates(from, to);
    const route = walkStraight(this.#grid, from, to) ? [] : this.#hierarchy.route(this.#fromGates, this.#toGates);
    if (route === null) return null;
    const way = [from];
    for (const corner of route) this.#addLeg(way, this.#corners.cells[corner]!);
    this.#addLeg(way, to);
    return way;
  }

  #findGates(from: number, to: number): void {
    this.#corners.gatesOf(from, this.#fromGates);
    this.#corners.gatesOf(to, this.#toGates);
  }

  /** A leg was found by a sweep from one of its ends, so the straight way from that end is open. */
  #addLeg(way: number[], to: number): void {
    const last = way.length - 1;
    const from = way[last]!;
    if (walkStraight(this.#grid, from, to, way)) return;
    const back = [to];
    walkStraight(this.#grid, to, from, back);
    way.length = last;
    way.push(...back.reverse());
  }
}

/** `null` for a map on which an index would cost more than it saves. */
export function buildIndex(grid: Grid): Router | null {
  const corners = new Corners(grid);
  const graph = corners.cells.length > MOST_EDGES ? null : graphOf(corners);
  const order = graph && contract(graph, Math.min(MOST_WORK, LEAST_WORK + WORK_PER_CELL * grid.exits.length));
  return order && new CornerIndex(grid, corners, upwardArcs(graph, order));
}
