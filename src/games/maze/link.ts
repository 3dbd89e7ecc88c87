// A teacher's level in a link: `maze=WIDTH.HEIGHT.HEADING.START.EXITS.CELLS`, then `blocks` and `title`.
// It goes after the `#`, so a server neither sees nor limits it.
import { parse, QuadrilleError } from '../../core/errors.js';
import { cellOf, pointOf } from '../../core/grid.js';
import { wholeNumber } from '../../core/schemas.js';
import { type PlayableMap, playable } from './map.js';
import { packedSchema, packMap, unpackMap } from './packed.js';

export const MAX_BLOCK_LIMIT = 999;
export const MAX_TITLE_LENGTH = 60;

export interface SharedLevel {
  readonly map: PlayableMap;
  /** `null` for no limit. */
  readonly blockLimit: number | null;
  /** Empty for none. */
  readonly title: string;
}

/** What follows the `#` of a link to the level. */
export function encodeLevel({ map, blockLimit, title }: SharedLevel): string {
  const exits = map.goals.map((goal) => cellOf(map, goal)).join('-');
  const maze = [map.width, map.height, map.heading, cellOf(map, map.start), exits, packMap(map).cells].join('.');
  const fields = [`maze=${maze}`];
  if (blockLimit !== null) fields.push(`blocks=${blockLimit}`);
  if (title !== '') fields.push(`title=${encodeURIComponent(title.replace(/\p{Cs}/gu, ''))}`);
  return fields.join('&');
}

function readLevel(fields: ReadonlyMap<string, string>): SharedLevel {
  const [width, height, heading, start, exits = '', cells] = fields.get('maze')!.split('.');
  const size = { width: Number(width), height: Number(height) };
  const goals = exits.split('-').map((cell) => pointOf(size, Number(cell)));
  const packed = { ...size, heading, start: pointOf(size, Number(start)), goals, cells };
  const blocks = fields.get('blocks');
  return {
    map: playable(unpackMap(parse(packedSchema, packed, 'INVALID_LINK', 'link'))),
    blockLimit: blocks ? parse(wholeNumber(1, MAX_BLOCK_LIMIT), Number(blocks), 'INVALID_LINK', 'link') : null,
    title: decodeURIComponent(fields.get('title') ?? '').slice(0, MAX_TITLE_LENGTH),
  };
}

/** The level in a link or in its `#` part; `null` where it holds none. A damaged one is refused. */
export function decodeLevel(link: string): SharedLevel | null {
  const pairs = link
    .slice(link.indexOf('#') + 1)
    .trim()
    .split('&');
  const fields = new Map(pairs.map((pair) => pair.split('=', 2)).map(([name = '', value = '']) => [name, value]));
  if (!fields.has('maze')) return null;
  try {
    return readLevel(fields);
  } catch {
    throw new QuadrilleError('INVALID_LINK', 'The maze in this link is damaged or cut short; ask for the link again.');
  }
}
