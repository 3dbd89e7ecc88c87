// The Moving AI benchmarks' maps and scenarios (Sturtevant, 2012).
import { fileError, quote } from '../../../core/errors.js';
import { inside, type Point, type Size, showPoint } from '../../../core/grid.js';
import { type FileContent, plural } from '../../../core/text.js';
import { BLOCKED, HEADINGS, isBlocked, type MazeMap, neighbour, setWall } from '../map.js';
import { characterAt, createSketch, indentOf, isBlank, type Line, linesOf } from './sketch.js';

export const isMovingAiHeader = ({ text }: Line): boolean => /^\s*(type\s+octile|(height|width)\s+\d+)\s*$/i.test(text);

export const isScenarioHeader = ({ text }: Line): boolean => /^\W*version\W+\d+([.,]\d+)?\W*$/i.test(text);

function sideOf(header: readonly Line[], name: string, mapLine: number): number {
  const line = header.find(({ text }) => text.trim().toLowerCase().split(/\s/)[0] === name);
  if (!line) throw fileError(`The header has no "${name}" line.`, mapLine);
  const value = line.text.trim().slice(name.length).trim();
  if (!/^\d+$/.test(value)) throw fileError(`The ${name} is ${quote(value)}, not a whole number.`, line.number);
  return Number(value);
}

/** Water is entered only from water, so a wall runs along its shore. */
function fenceWater(map: MazeMap, rows: readonly string[]): void {
  for (const [y, row] of rows.entries()) {
    for (let x = row.indexOf('W'); x >= 0; x = row.indexOf('W', x + 1)) {
      for (const side of HEADINGS) {
        const next = neighbour({ x, y }, side);
        if (!isBlocked(map, next) && rows[next.y]![next.x] !== 'W') setWall(map, { x, y }, side, true);
      }
    }
  }
}

export function readMovingAi(lines: readonly Line[]): MazeMap {
  const filled = lines.filter((line) => !isBlank(line));
  const mapAt = filled.findIndex(({ text }) => text.trim().toLowerCase() === 'map');
  if (mapAt < 0)
    throw fileError(
      'The header does not end in a line that says "map".',
      filled.findLast(isMovingAiHeader)!.number + 1,
    );
  const header = filled.slice(0, mapAt);
  const mapLine = filled[mapAt]!.number;
  const size = { width: sideOf(header, 'width', mapLine), height: sideOf(header, 'height', mapLine) };
  const sketch = createSketch(size, mapLine);
  const body = filled.slice(mapAt + 1);
  if (body.length !== size.height) {
    const line = (body[size.height] ?? filled.at(-1)!).number;
    throw fileError(`The map has ${plural(body.length, 'row')}, but its header says ${size.height}.`, line);
  }
  const rows = body.map(({ text, number }, y) => {
    const stray = text.trim().search(/[^.G@OTSW]/i);
    if (stray >= 0) {
      throw fileError(
        `${characterAt(text.trim(), stray)} is not one of . G S W (open) and @ O T (blocked).`,
        number,
        indentOf(text) + stray + 1,
      );
    }
    const row = text.trim().toUpperCase();
    if (row.length !== size.width)
      throw fileError(`This row has ${plural(row.length, 'cell')}, but the header says ${size.width}.`, number);
    for (let x = 0; x < size.width; x++) {
      const terrain = row[x];
      if (terrain === '@' || terrain === 'T' || terrain === 'O') sketch.cells[y * size.width + x] = BLOCKED;
    }
    return row;
  });
  fenceWater(sketch, rows);
  return sketch;
}

/** One query of a Moving AI scenario. */
export interface ScenarioQuery {
  readonly from: Point;
  readonly to: Point;
  /** The published length, with eight neighbours. */
  readonly length: number;
}

/** The numbers that end a query's line; the map's name before them may hold spaces. */
const NUMBER_FIELDS = ['width', 'height', 'start x', 'start y', 'goal x', 'goal y', 'length'];

function readQuery({ text, number }: Line, map: Size | undefined): ScenarioQuery {
  const delimiter = ['\t', ';', ','].find((candidate) => text.split(candidate).length > NUMBER_FIELDS.length) ?? /\s/;
  const fields = text
    .split(delimiter)
    .map((field) => field.replaceAll('"', '').trim())
    .filter(Boolean);
  if (fields.length < NUMBER_FIELDS.length + 2) {
    throw fileError(
      `A query has a bucket, a map, ${NUMBER_FIELDS.join(', ')}; this line has ${plural(fields.length, 'field')}.`,
      number,
    );
  }
  const [width = 0, height = 0, x = 0, y = 0, toX = 0, toY = 0, length = 0] = fields
    .slice(-NUMBER_FIELDS.length)
    .map((field, index) => {
      const name = NUMBER_FIELDS[index];
      const value = Number(field.replace(',', '.'));
      if (value >= 0 && (name === 'length' ? Number.isFinite(value) : Number.isInteger(value))) return value;
      throw fileError(`The ${name} cannot be ${quote(field)}.`, number);
    });
  if (map && (width !== map.width || height !== map.height)) {
    throw fileError(`This query is for a ${width}×${height} map, and the maze is ${map.width}×${map.height}.`, number);
  }
  const query = { from: { x, y }, to: { x: toX, y: toY }, length };
  const outside = [query.from, query.to].find((at) => !inside({ width, height }, at));
  if (outside) throw fileError(`${showPoint(outside)} is outside the ${width}×${height} map.`, number);
  return query;
}

/** Reads a Moving AI `.scen` file. Given the map, it refuses queries that were made for one of another size. */
export function parseScenario(content: FileContent, map?: Size): ScenarioQuery[] {
  const lines = linesOf(content).filter(({ text }) => /[^\s,;]/.test(text));
  const queries = lines.slice(lines.findIndex(isScenarioHeader) + 1);
  if (queries.length === 0) throw fileError('The scenario has no queries.', lines.at(-1)?.number ?? 1);
  return queries.map((line) => readQuery(line, map));
}
