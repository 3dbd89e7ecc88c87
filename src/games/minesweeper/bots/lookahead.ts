// Chooses a guess by what it could show. Each number that a candidate could show is a position with exact
// odds, which the outlook values. The closest candidates are then searched deeper along their likely lines.
import { eachBox } from '../solver/census.js';
import { type Knowledge, UNKNOWN } from '../solver/knowledge.js';
import { probe } from '../solver/probe.js';
import { type Odds, weigh } from '../solver/weigh.js';
import { tossRisks } from './fifty-fifty.js';
import { type Outlook, Surveyor } from './outlook.js';

/** The diagram edges that one guess may weigh. */
const WORK = 400_000;
const ROOT_BREADTH = 10;
const INNER_BREADTH = 3;
const INNER_MARGIN = 0.03;
/** How many cells off the frontier stay candidates for later guesses. */
const INTERIOR_KEPT = 4;
const FINALISTS = 4;
const FINAL_MARGIN = 0.02;
/** A line is followed while it is this likely to be reached and to need another guess. */
const LEAST_WEIGHT = 0.1;

interface Node {
  readonly odds: Odds;
  readonly opened: readonly number[];
  /** The chance to come here from the parent. */
  readonly chance: number;
  readonly outlook: Outlook;
  branches?: Map<number, Node[]>;
}

interface Search {
  readonly known: Knowledge;
  readonly surveyor: Surveyor;
  work: number;
}

function outcomesOf(search: Search, node: Node, cell: number): Node[] {
  node.branches ??= new Map();
  let outcomes = node.branches.get(cell);
  if (outcomes) return outcomes;
  outcomes = [];
  const opened = [...node.opened, cell];
  const around = search.known.beside(cell, UNKNOWN).filter((other) => !opened.includes(other));
  for (const layouts of probe(node.odds, [cell], around)) {
    const odds = layouts && weigh(layouts);
    if (!odds) continue;
    for (const part of odds.parts) search.work -= part.diagram.graph.edges.length / 3;
    const chance = Math.exp(odds.logCount - node.odds.logCount);
    outcomes.push({ odds, opened, chance, outlook: search.surveyor.survey(odds, opened) });
  }
  node.branches.set(cell, outcomes);
  return outcomes;
}

function valueAfter(search: Search, outcomes: readonly Node[], weight: number): number {
  let value = 0;
  for (const outcome of outcomes) value += outcome.chance * worthOf(search, outcome, weight * outcome.chance);
  return value;
}

function worthOf(search: Search, node: Node, weight: number): number {
  const { value, stall, safe, guesses } = node.outlook;
  if (weight * stall < 1 || search.work < 0) return value;
  if (safe !== undefined) return valueAfter(search, outcomesOf(search, node, safe), weight);
  let best = 0;
  let tried = 0;
  for (const guess of guesses.sort((a, b) => b.value - a.value)) {
    if (tried >= INNER_BREADTH || guess.value < best - INNER_MARGIN) break;
    if (guess.safety <= best) continue;
    const outcomes = outcomesOf(search, node, guess.cell);
    if (outcomes.length < 2) continue;
    tried++;
    best = Math.max(best, valueAfter(search, outcomes, weight));
  }
  return best || value;
}

export function lookAhead(known: Knowledge, odds: Odds, interior: readonly number[]): number | undefined {
  const surveyor = new Surveyor(known);
  const search: Search = { known, surveyor, work: WORK };
  const frontier: number[] = [];
  eachBox(odds, (cells) => frontier.push(...cells));
  const tosses = tossRisks(known, odds, known.all(UNKNOWN));
  surveyor.inside = interior;
  const outlook = surveyor.survey(odds, [], tosses);
  const root: Node = { odds, opened: [], chance: 1, outlook };
  const ranked = outlook.guesses
    .map(({ cell, safety, value }) => {
      const bonus = 1 + (tosses.get(cell) ?? 0) / safety;
      return { cell, safety, bonus, value: value * bonus };
    })
    .sort((a, b) => b.value - a.value);
  surveyor.inside = ranked
    .map(({ cell }) => cell)
    .filter((cell) => !frontier.includes(cell))
    .slice(0, INTERIOR_KEPT);

  const field: typeof ranked = [];
  let best = 0;
  for (const candidate of ranked) {
    if (field.length >= ROOT_BREADTH || search.work < 0) break;
    if (candidate.safety * candidate.bonus <= best) continue;
    const outcomes = outcomesOf(search, root, candidate.cell);
    if (outcomes.length < 2) continue;
    candidate.value = candidate.bonus * valueAfter(search, outcomes, 0);
    best = Math.max(best, candidate.value);
    field.push(candidate);
  }
  field.sort((a, b) => b.value - a.value);
  const finalists = field.slice(0, FINALISTS).filter(({ value }) => value >= best * (1 - FINAL_MARGIN));
  if (finalists.length < 2) return field[0]?.cell;
  const deeper = finalists.map(({ cell, bonus }) => ({
    cell,
    value: bonus * valueAfter(search, outcomesOf(search, root, cell), 1 / LEAST_WEIGHT),
  }));
  return (search.work < 0 ? field : deeper.sort((a, b) => b.value - a.value))[0]!.cell;
}
