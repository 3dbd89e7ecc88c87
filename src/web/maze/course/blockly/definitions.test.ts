// The real Blockly, without a screen: its blocks, its limit, and its saved JSON.
import * as Blockly from 'blockly/core';
import { expect, test } from 'vitest';
import { allBlocks, toJavaScript } from '../../../../games/maze/course/blocks.js';
import { run } from '../../../../games/maze/course/fixtures/sandbox.js';
import { lessons } from '../../../../games/maze/course/lessons.js';
import { levelPuzzles } from '../../../../games/maze/course/puzzles.js';
import { countPlaced, readWorkspace, toWorkspace } from '../../../../games/maze/course/workspace.js';
import { definitions } from './definitions.js';

Blockly.common.defineBlocksWithJsonArray(definitions);

test.each(levelPuzzles)('level $level is solved within its limit, with the blocks on offer', async (puzzle) => {
  const { solution, toolbox } = lessons[puzzle.level! - 1];
  const workspace = new Blockly.Workspace(new Blockly.Options({ maxBlocks: (puzzle.blockLimit ?? Infinity) + 1 }));
  Blockly.serialization.workspaces.load(toWorkspace(solution, toolbox), workspace);

  const [start, ...used] = workspace.getAllBlocks(true);
  expect(workspace.getTopBlocks()).toEqual([start]);
  expect(workspace.remainingCapacity()).toBeGreaterThanOrEqual(0);
  for (const block of used) expect(toolbox).toContain(block.type);

  const saved = Blockly.serialization.workspaces.save(workspace);
  const program = readWorkspace(saved);
  expect(allBlocks(program).map((block) => block.id)).toEqual(used.map((block) => block.id));
  expect(countPlaced(saved)).toBe(used.length);
  expect((await run(puzzle, toJavaScript(program).code, 'blocks')).outcome).toBe('success');
});
