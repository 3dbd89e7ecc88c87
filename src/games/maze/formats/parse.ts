import { decodeText, type FileContent } from '../../../core/text.js';
import type { MazeMap } from '../map.js';
import { readTextMap } from './text-map.js';

/** Reads a maze file. */
export function parseMaze(content: FileContent): MazeMap {
  return readTextMap(
    decodeText(content)
      .split('\n')
      .map((text, index) => ({ text, number: index + 1 })),
  );
}
