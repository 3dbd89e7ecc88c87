// Builds a component's diagram, box by box. A node stands for the mines that each unfinished clue has
// so far: partial layouts that agree on those have the same futures, so they merge, which turns an
// exponential search into a pass that costs the diagram's size. Those numbers are packed four bits to a
// clue, and a clue's slot is used again once it is finished.
import { scratch } from './buffers.js';
import { countPaths, EDGE, type Part, partOf, trim } from './diagram.js';
import type { Clue } from './knowledge.js';
import type { Component } from './order.js';

/** Work that is left, in edges. */
export interface Budget {
  edges: number;
}

export type Compiled = { part: Part } | { unmet: Clue } | { tooHard: true };

const SLOT_BITS = 4;
const SLOT_MASK = 15;
const SLOTS_PER_WORD = 7;
/** How many counts a diagram may keep for each edge of the budget. */
const COUNTS_PER_EDGE = 8;
/** Counts beyond this could overflow when they are weighed. */
const MAX_COUNT = 1e200;
const HASH_MULTIPLIER = 0x9e3779b1;

const keyBuffers = [scratch(Int32Array), scratch(Int32Array)];
const tables = scratch(Int32Array);

/** What one box means to one of its clues. */
interface Effect {
  readonly clue: Clue;
  readonly word: number;
  readonly shift: number;
  /** The clue's cells in later boxes. */
  readonly room: number;
}

function plan({ clues, boxes }: Component): { effects: Effect[][]; words: number } {
  const rooms = clues.map((clue) => clue.cells.length);
  const slots = clues.map(() => -1);
  const spare: number[] = [];
  let used = 0;
  const effects = boxes.map((box) => {
    for (const index of box.clues) if (slots[index]! < 0) slots[index] = spare.pop() ?? used++;
    return box.clues.map((index) => {
      const slot = slots[index]!;
      const room = rooms[index]! - box.cells.length;
      rooms[index] = room;
      if (room === 0) spare.push(slot);
      const word = Math.floor(slot / SLOTS_PER_WORD);
      return { clue: clues[index]!, word, shift: (slot % SLOTS_PER_WORD) * SLOT_BITS, room };
    });
  });
  return { effects, words: Math.ceil(used / SLOTS_PER_WORD) };
}

/** The place of the key that was just written after the `count` known ones: `count` itself if it is new. */
function intern(keys: Int32Array, words: number, count: number, table: Int32Array, bits: number): number {
  const at = count * words;
  let hash = 0;
  for (let word = 0; word < words; word++) hash = Math.imul(hash ^ keys[at + word]!, HASH_MULTIPLIER);
  for (let slot = hash >>> (32 - bits); ; slot = (slot + 1) & ((1 << bits) - 1)) {
    const place = table[slot]!;
    if (place < 0) {
      table[slot] = count;
      return count;
    }
    let word = 0;
    while (word < words && keys[place * words + word] === keys[at + word]) word++;
    if (word === words) return place;
  }
}

export function compile(component: Component, budget: Budget): Compiled {
  const { effects, words } = plan(component);
  const boxes = component.boxes.map((box) => box.cells);
  const countLimit = budget.edges * COUNTS_PER_EDGE;
  const edges: number[] = [];
  const layers = [0];
  let keys = keyBuffers[1]!(words).fill(0, 0, words);
  let first = 0;
  let width = 1;
  for (let layer = 0; layer < boxes.length; layer++) {
    const size = boxes[layer]!.length;
    const touched = effects[layer]!;
    const widest = width * (size + 1);
    if (widest * words > budget.edges) return { tooHard: true };
    const bits = 33 - Math.clz32(widest);
    const table = tables(1 << bits).fill(-1, 0, 1 << bits);
    const next = keyBuffers[layer % 2]!(widest * words);
    let count = 0;
    let blamed = touched[0]!.clue;
    for (let node = 0; node < width; node++) {
      let least = 0;
      let most = size;
      for (let i = 0; i < touched.length && least <= most; i++) {
        const { clue, word, shift, room } = touched[i]!;
        const lacking = clue.need - ((keys[node * words + word]! >> shift) & SLOT_MASK);
        least = Math.max(least, lacking - room);
        most = Math.min(most, lacking);
        blamed = clue;
      }
      for (let mines = least; mines <= most; mines++) {
        const at = count * words;
        for (let word = 0; word < words; word++) next[at + word] = keys[node * words + word]!;
        for (const { clue, word, shift, room } of touched) {
          next[at + word]! += (room === 0 ? mines - clue.need : mines) << shift;
        }
        const place = intern(next, words, count, table, bits);
        if (place === count) count++;
        edges.push(first + node, first + width + place, mines);
      }
    }
    if (count === 0) return { unmet: blamed };
    budget.edges -= ((edges.length - layers[layer]!) / EDGE) * words;
    layers.push(edges.length);
    first += width;
    width = count;
    keys = next;
  }
  const diagram = countPaths(trim({ boxes, edges, layers, nodes: first + 1 }, first), countLimit);
  const part = diagram && partOf(diagram, first);
  return part?.counts.every((count) => count < MAX_COUNT) ? { part } : { tooHard: true };
}
