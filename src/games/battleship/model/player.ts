import type { ShipName } from '../fleets.js';
import type { Shot } from '../waters.js';
import type { Fleet } from './fleet.js';

/** What came of a strike. */
export interface StrikeResult {
  readonly result: 'hit' | 'miss';
  /** The ship that this strike sank, if it sank one. */
  readonly sunk: ShipName | null;
}

/** One seat's hold on its game, which keeps all that can change. @internal */
export interface Side {
  readonly fleet: Fleet;
  name(): string;
  rename(name: string): void;
  shots(): readonly Shot[];
  strike(coordinate: string): StrikeResult;
}

/** One player's hits and misses against the opponent. A {@link Game} makes it. */
export class Board {
  readonly #side: Side;

  /** @internal */
  constructor(side: Side) {
    this.#side = side;
    Object.freeze(this);
  }

  /** Every strike in order, repeats included, in the form that `analyze` takes. */
  get shots(): readonly Shot[] {
    return Object.freeze([...this.#side.shots()]);
  }

  /** The coordinates that were hits, each once, in the order struck. */
  get hits(): readonly string[] {
    return this.#struck((shot) => shot.result !== 'miss');
  }

  /** The coordinates that were misses, each once, in the order struck. */
  get misses(): readonly string[] {
    return this.#struck((shot) => shot.result === 'miss');
  }

  /** The same as {@link Game.strike} by this board's player. */
  strike(coordinate: string): StrikeResult {
    return this.#side.strike(coordinate);
  }

  #struck(wanted: (shot: Shot) => boolean): readonly string[] {
    return Object.freeze(this.shots.filter((shot) => !shot.repeat && wanted(shot)).map(({ at }) => at));
  }
}

/** One of a game's two players. A {@link Game} makes them. */
export class Player {
  readonly board: Board;
  readonly fleet: Fleet;
  readonly #side: Side;

  /** @internal */
  constructor(side: Side) {
    this.#side = side;
    this.board = new Board(side);
    this.fleet = side.fleet;
    Object.freeze(this);
  }

  /** It can be set at any time, to any name but the other player's. */
  get name(): string {
    return this.#side.name();
  }

  set name(name: string) {
    this.#side.rename(name);
  }
}
