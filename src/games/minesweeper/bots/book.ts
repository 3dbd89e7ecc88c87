// Many games begin alike, and their first guesses are the dearest to search, since nearly every line stalls.
// So the choice is remembered where few cells are open. It depends on the position alone, so no game changes.
import { type Knowledge, MINED, OPEN } from '../solver/knowledge.js';

const MAX_OPENED = 8;
/** A full book is begun again. */
const MAX_ENTRIES = 20_000;

const book = new Map<string, number | undefined>();

/** What `choose` gives for this position, from memory if it is an early one that was met before. */
export function fromBook(known: Knowledge, choose: () => number | undefined): number | undefined {
  if (known.opened > MAX_OPENED) return choose();
  const clues = known.all(OPEN).map((cell) => `${cell}:${known.number[cell]}`);
  const key = [known.width, known.height, known.mines, clues, known.all(MINED)].join(' ');
  if (!book.has(key)) {
    if (book.size === MAX_ENTRIES) book.clear();
    book.set(key, choose());
  }
  return book.get(key);
}
