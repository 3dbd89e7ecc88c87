/** Lengths that are equal but for rounding differ by less than this; different ones differ by more. */
export const TOLERANCE = 1e-9;

/**
 * The open cells of an A* search, lowest estimate first. On a grid most new cells have the estimate of the
 * one just taken, so those go on a stack and skip the heap. Ties then dive toward the goal, too.
 */
export class Frontier {
  #lowest = 0;
  readonly #ties: number[] = [];
  readonly #cells: number[] = [];
  readonly #estimates: number[] = [];
  #tieCount = 0;
  #size = 0;

  /** Empties it, for a search whose estimates start at `lowest`. */
  reset(lowest: number): void {
    this.#lowest = lowest;
    this.#tieCount = 0;
    this.#size = 0;
  }

  push(cell: number, estimate: number): void {
    if (estimate < this.#lowest + TOLERANCE) {
      this.#ties[this.#tieCount++] = cell;
      return;
    }
    let place = this.#size++;
    while (place > 0 && this.#estimates[(place - 1) >> 1]! > estimate) place = this.#fill(place, (place - 1) >> 1);
    this.#cells[place] = cell;
    this.#estimates[place] = estimate;
  }

  /** The next cell, or −1 when there is none. */
  pop(): number {
    if (this.#tieCount > 0) return this.#ties[--this.#tieCount]!;
    if (this.#size === 0) return -1;
    const estimates = this.#estimates;
    const first = this.#cells[0]!;
    this.#lowest = estimates[0]!;
    const last = --this.#size;
    let place = 0;
    for (let child = 1; child < last; child = 2 * place + 1) {
      if (estimates[child + 1]! < estimates[child]!) child++;
      if (estimates[child]! >= estimates[last]!) break;
      place = this.#fill(place, child);
    }
    this.#fill(place, last);
    return first;
  }

  /** Moves an entry into the hole at `place`, and gives the new hole. */
  #fill(place: number, from: number): number {
    this.#cells[place] = this.#cells[from]!;
    this.#estimates[place] = this.#estimates[from]!;
    return from;
  }
}
