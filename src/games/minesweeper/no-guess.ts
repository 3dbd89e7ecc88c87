import { QuadrilleError } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import type { Options } from './schemas.js';

export function noGuessMines(_options: Options, _first: number, _random: Random): number[] {
  throw new QuadrilleError('NO_GUESS_UNREACHABLE', 'No board that logic alone clears was found.');
}
