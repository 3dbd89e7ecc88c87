import { pointOf } from '../../../core/grid.js';
import { type FleetName, type Layout, placementAt } from '../fleets.js';
import { SEA } from '../sea.js';
import type { Shot } from '../waters.js';
import { berthsOfLength, cellsOfBerth } from './berths.js';
import { AFLOAT, fits, positionOf } from './position.js';

/** The sunk ships whose places are plain from the shots. Where ships touch, some may be in doubt, and are left out. */
export function wrecks(fleet: FleetName, shots: readonly Shot[]): Layout {
  const position = positionOf(fleet, shots);
  const sunk = position.ships.flatMap(({ name, length }, ship) => {
    const last = position.sunkAt[ship]!;
    if (last === AFLOAT) return [];
    const berths = berthsOfLength(length).through[last]!.filter((berth) => fits(position, ship, berth));
    return [{ name, places: berths.map((berth) => [...cellsOfBerth(length, berth)]) }];
  });
  // Each pass may settle a ship, which may settle another.
  for (const _ of sunk) {
    for (const ship of sunk) {
      const taken = sunk.flatMap((other) => (other !== ship && other.places.length === 1 ? other.places[0]! : []));
      ship.places = ship.places.filter((cells) => !cells.some((cell) => taken.includes(cell)));
    }
  }
  return Object.fromEntries(
    sunk
      .filter(({ places }) => places.length === 1)
      .map(({ name, places }) => {
        const [bow, next = bow! + 1] = places[0]!;
        return [name, placementAt(pointOf(SEA, bow!), next === bow! + 1 ? 'horizontal' : 'vertical')];
      }),
  );
}
