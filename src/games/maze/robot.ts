// The one engine under the rules, the lab's class and the course.
import type { Point } from '../../core/grid.js';
import { type Heading, isGoal, isOpen, type MazeMap, neighbour, turned } from './map.js';

/** Where a robot stands and which way it faces. */
export interface Pose extends Point {
  readonly heading: Heading;
}

export interface Robot {
  readonly map: MazeMap;
  x: number;
  y: number;
  heading: Heading;
  /** Moves from one cell to the next. Turns and crashes are not steps. */
  steps: number;
}

/** A side of the robot: the name of a sensor, and of a move. */
export type Side = 'forward' | 'left' | 'right';

/** What a move did. `exit` is a step that reached a goal. */
export type MoveResult = 'moved' | 'turned' | 'crash' | 'exit';

export const SENSORS: readonly Side[] = ['left', 'forward', 'right'];

const QUARTERS: Readonly<Record<Side, number>> = { left: -1, forward: 0, right: 1 };

/** A robot at the map's start, or at (0, 0) where there is none. */
export function createRobot(map: MazeMap): Robot {
  const { x, y } = map.start ?? { x: 0, y: 0 };
  return { map, x, y, heading: map.heading, steps: 0 };
}

export const poseOf = ({ x, y, heading }: Pose): Pose => ({ x, y, heading });

/** The compass direction that lies on one side of a heading. */
export const toward = (heading: Heading, side: Side): Heading => turned(heading, QUARTERS[side]);

/** The next move of a robot that wants to go in a compass direction. It turns about by the left. */
export function moveToward(heading: Heading, wanted: Heading): Side {
  if (wanted === heading) return 'forward';
  return wanted === toward(heading, 'right') ? 'right' : 'left';
}

/** Whether the way is open on that side. */
export const sense = (robot: Robot, side: Side): boolean => isOpen(robot.map, robot, toward(robot.heading, side));

export const atGoal = (robot: Robot): boolean => isGoal(robot.map, robot);

/** Plays one move, in place. A crash leaves the robot as it was. */
export function drive(robot: Robot, move: Side): MoveResult {
  if (move !== 'forward') {
    robot.heading = toward(robot.heading, move);
    return 'turned';
  }
  if (!sense(robot, 'forward')) return 'crash';
  Object.assign(robot, neighbour(robot, robot.heading));
  robot.steps++;
  return atGoal(robot) ? 'exit' : 'moved';
}
