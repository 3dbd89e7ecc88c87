// The micromouse flood fill: take unseen walls to be absent, and walk the shortest way to a goal.
import type { Bot } from '../../../core/definition.js';
import { emptyMap, headingTo, type MazeMap, setWall } from '../map.js';
import { shortestWay } from '../paths/flood.js';
import { moveToward, toward } from '../robot.js';
import type { MazeTypes } from '../rules.js';

export function floodFill(): Bot<MazeTypes> {
  let chart: MazeMap | undefined;
  return {
    move(view) {
      chart ??= { ...emptyMap(view), goals: view.goals };
      for (const side of ['left', 'forward', 'right'] as const)
        setWall(chart, view, toward(view.heading, side), !view[side]);
      const next = shortestWay(chart, view)?.[1];
      return next ? moveToward(view.heading, headingTo(view, next)) : 'resign';
    },
  };
}
