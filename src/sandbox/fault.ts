// How a user's program can end badly, in words that its author can act on.
import { MEMORY_MB } from './engine.js';

export interface Fault {
  /**
   * `error`: it threw, or does not parse. `steps`, `memory`, `stack`: it used up that allowance.
   * `stopped`: a host function ended it.
   */
  readonly kind: 'error' | 'steps' | 'memory' | 'stack' | 'stopped';
  readonly message: string;
  /** The line of the user's source, from 1, where it is known. */
  readonly line: number | null;
}

/** The name under which the user's source appears in stack traces. */
export const SOURCE_NAME = 'program.js';

const MAX_MESSAGE_LENGTH = 300;

const MESSAGES = {
  steps: 'It used up its steps: look for a loop that never ends.',
  memory: `It used more than ${MEMORY_MB} MB of memory.`,
  stack: 'Its calls went too deep: look for a function that calls itself for ever.',
  stopped: 'It was stopped.',
};

export function limitFault(kind: keyof typeof MESSAGES, line: number | null = null): Fault {
  return { kind, message: MESSAGES[kind], line };
}

/** The innermost line of the user's source in a stack trace. */
export function lineIn(stack: string): number | null {
  const line = new RegExp(`${SOURCE_NAME}:(\\d+)`).exec(stack)?.[1];
  return line === undefined ? null : Number(line);
}

/** The fault for something that a program threw, given as its text and its stack trace. */
export function thrownFault(text: string, stack: string): Fault {
  const line = lineIn(stack);
  if (/^InternalError: (out of memory|string too long)/.test(text)) return limitFault('memory', line);
  if (/^(Internal|Syntax)Error: stack overflow/.test(text)) return limitFault('stack', line);
  return { kind: 'error', message: text.slice(0, MAX_MESSAGE_LENGTH), line };
}
