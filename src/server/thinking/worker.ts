import { QuadrilleError } from '../../core/errors.js';
import { type Tasks, tasks } from './tasks.js';

export interface Job {
  name: keyof Tasks;
  args: unknown[];
}

/** A thrown error would lose its class and its code on the way between threads. */
export type Answer = { result: unknown } | { refusal: Pick<QuadrilleError, 'code' | 'message' | 'details'> };

export default function work({ name, args }: Job): Answer {
  try {
    return { result: Reflect.apply(tasks[name], undefined, args) };
  } catch (error) {
    if (!(error instanceof QuadrilleError)) throw error;
    return { refusal: { code: error.code, message: error.message, details: error.details } };
  }
}
