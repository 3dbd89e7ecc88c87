// The worker's side of a `.js` bot: one sandbox a game, so that its variables last that long and no longer.
import type { Fault } from '../../sandbox/fault.js';
import { type Result, Sandbox } from '../../sandbox/sandbox.js';
import type { Handler } from '../../sandbox/watchdog.js';

export interface ScriptRequest {
  /** With a game's first move. */
  readonly start?: { readonly source: string; readonly seed: string; readonly steps: number };
  readonly view: object;
  readonly steps: number;
}

export interface ScriptReply {
  readonly move?: unknown;
  readonly fault?: Fault;
  readonly log: string[];
}

/** A file written as a module, of either kind, works as well as a plain script. */
const PRELUDE = 'var module = { exports: {} }, exports = module.exports;';
const EXPORT =
  /^export\s+(default\s+)?(?=(async\s+)?function\s+\w|const\b|let\b|var\b|class\s+\w)|^export\s*\{[^}\n]*\}|^export\s+default\s+move\b/gm;
const MOVE = `typeof move === 'function' ? move : module.exports.move ?? (() => {
  throw new Error('the file must define function move(view)');
})`;

export function createScriptHandler(): Handler<ScriptRequest, ScriptReply> {
  let sandbox: Sandbox | undefined;
  return async ({ start, view, steps }, engine) => {
    let result: Result | undefined;
    if (start) {
      sandbox?.close();
      sandbox = await Sandbox.open(engine, { seed: start.seed, prelude: PRELUDE });
      result = sandbox.run(start.source.replace(EXPORT, ''), start.steps);
    }
    if (!result?.fault) result = sandbox!.call(MOVE, view, steps);
    const log = sandbox!.takeLog();
    return result.fault ? { fault: result.fault, log } : { move: result.value, log };
  };
}
