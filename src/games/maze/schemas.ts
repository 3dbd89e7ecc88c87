import * as z from 'zod';
import { pointSchema, remarkShape, statusSchema, wholeNumber } from '../../core/schemas.js';
import { GENERATORS, type MazePlan } from './generators.js';
import { HEADINGS } from './map.js';

const LEVEL_COUNT = 10;
const MAX_GENERATED_SIDE = 1024;
export const DEFAULT_PLAN: MazePlan = { width: 12, height: 12, generator: 'backtracker', loops: 0, goal: 'corner' };

const sideSchema = wholeNumber(2, MAX_GENERATED_SIDE);
const SHARE = { error: 'expected a share from 0 to 1' };

const planSchema = z
  .strictObject({
    width: sideSchema.describe(`Columns of a generated maze; ${DEFAULT_PLAN.width} if left out.`),
    height: sideSchema.describe(`Rows of a generated maze; ${DEFAULT_PLAN.height} if left out.`),
    generator: z.enum(GENERATORS).describe(`How the maze is made; "${DEFAULT_PLAN.generator}" if left out.`),
    loops: z
      .number(SHARE)
      .min(0, SHARE)
      .max(1, SHARE)
      .describe('The share of walls knocked out to make loops. With 0, the default, there is exactly one way.'),
    goal: z
      .enum(['corner', 'centre'])
      .describe('The exit: the top right corner (the default) or the middle. The start is at the bottom left.'),
  })
  .partial();

/** The fields that were given: `undefined` counts as left out. */
const given = <V extends object>(fields: V): V =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as V;

export const optionsSchema = planSchema
  .extend({
    level: wholeNumber(1, LEVEL_COUNT).optional().describe('A level of the course.'),
    map: z.string().optional().describe('The text of a maze file with a start and an exit, such as "#S..E#".'),
  })
  .refine(
    (options) => (options.level === undefined && options.map === undefined) || Object.keys(given(options)).length === 1,
    'give only one of level, map, or the size and generator of a new maze',
  )
  .overwrite((options) =>
    options.level === undefined && options.map === undefined ? { ...DEFAULT_PLAN, ...given(options) } : options,
  );

export const moveSchema = z
  .enum(['forward', 'left', 'right'])
  .describe('"forward" drives one cell; "left" and "right" turn a quarter on the spot.');

export const viewSchema = z.object({
  status: statusSchema,
  width: z.int(),
  height: z.int(),
  x: z.int().describe("The robot's column, from 0 at the left."),
  y: z.int().describe("The robot's row, from 0 at the top."),
  heading: z.enum(HEADINGS).describe('Which way it faces; north is up.'),
  goals: z.array(pointSchema).describe('The exits; reaching any of them wins.'),
  left: z.boolean().describe('Whether the way to its left is open.'),
  forward: z.boolean().describe('Whether the way ahead is open.'),
  right: z.boolean().describe('Whether the way to its right is open.'),
  steps: z.int().describe('Cells driven so far. Turns and crashes are not steps.'),
});

export const outcomeSchema = z.object({
  result: z
    .enum(['moved', 'turned', 'crash', 'exit'])
    .describe('"crash" is a drive into a wall, which changes nothing; "exit" is the step that wins.'),
});

export const adviceSchema = z.object({
  ...remarkShape,
  move: z
    .union([moveSchema, z.literal('resign')])
    .nullable()
    .describe('The move to play; null once the game is over.'),
  path: z.array(pointSchema).describe("The next stretch of the shortest way, from the robot's cell."),
  distance: z.int().nullable().describe('Steps to the nearest exit; null where there is no way, or no map to tell.'),
});

/** One of `level`, `map`, or the size and generator of a new maze. */
export type MazeOptions = z.infer<typeof optionsSchema>;
/** `"forward"` drives one cell; `"left"` and `"right"` turn on the spot. */
export type MazeMove = z.infer<typeof moveSchema>;
/** What the robot knows: where it is, where the exits are, and what its three sensors say. */
export type MazeView = z.infer<typeof viewSchema>;
/** What a move did. */
export type MazeOutcome = z.infer<typeof outcomeSchema>;
/** What the coach says. */
export type MazeAdvice = z.infer<typeof adviceSchema>;
