// Runs a user's JavaScript in QuickJS, where it has no files, network, process or clock.
//
// The budget counts steps, not time, so a verdict is the same on every machine: QuickJS asks whether
// to go on after each 10,000 loop turns and calls, and a host call is charged as a number of steps.
// One slow built-in (`indexOf` on a huge array) counts as a single step, so a sandbox belongs in a
// worker that a watchdog can end (see watchdog.ts).
import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import { createRandom, type Seed } from '../core/random.js';
import type { Engine, Instance } from './engine.js';
import { type Fault, limitFault, lineIn, SOURCE_NAME, thrownFault } from './fault.js';
import { GUEST_SETUP } from './guest.js';

/** QuickJS's own interval between interrupt checks. */
const STEPS_IN_CHECK = 10_000;
/** About what a call to the host costs, against a turn of a loop. */
const HOST_CALL_STEPS = 100;
const STACK_BYTES = 256 * 1024;
const RANDOM_BATCH = 64;
export const MAX_LOG_LINES = 200;
const MAX_LOG_LINE_LENGTH = 500;

/** Takes and gives plain JSON. What it throws, the program gets as an `Error`. */
type HostFunction = (...args: unknown[]) => unknown;

export interface SandboxSetup {
  /** Become global functions. */
  readonly functions?: Readonly<Record<string, HostFunction>>;
  /** Trusted code that runs before the user's, and whose lines are never blamed. */
  readonly prelude?: string;
  /** Of `Math.random`. */
  readonly seed?: Seed;
}

export type Result = { readonly value: unknown; readonly fault?: undefined } | { readonly fault: Fault };

/** One program's world. After a fault, only `takeLog` and `close` are of use. */
export class Sandbox {
  readonly #instance: Instance;
  readonly #context: QuickJSContext;
  readonly #helpers: Record<'parse' | 'stringify' | 'trace' | 'describe', QuickJSHandle>;
  readonly #functions = new Map<string, QuickJSHandle>();
  readonly #log: string[] = [];
  #linesLogged = 0;
  #stepsLeft = Number.POSITIVE_INFINITY;
  /** Why the program must end. It can catch what a host function throws, but not outlast this. */
  #ending: 'steps' | 'stopped' | undefined;
  /** Whether QuickJS may have been left in a state that nobody else should inherit. */
  #spoilt = false;

  static async open(engine: Engine, setup: SandboxSetup = {}): Promise<Sandbox> {
    return new Sandbox(await engine(), setup);
  }

  private constructor(instance: Instance, { functions = {}, prelude = '', seed = 0 }: SandboxSetup) {
    const context = instance.quickjs.newContext();
    this.#instance = instance;
    this.#context = context;
    context.runtime.setMaxStackSize(STACK_BYTES);
    context.runtime.setInterruptHandler(() => this.#spend(STEPS_IN_CHECK));

    const random = createRandom(seed, 'sandbox');
    const write = this.#wrap('write', (text) => this.#write(String(text)));
    const draw = this.#wrap('draw', () => Array.from({ length: RANDOM_BATCH }, () => random.float()));
    const setUp = this.#evaluate(GUEST_SETUP, 'setup.js');
    const helpers = context.unwrapResult(context.callFunction(setUp, context.undefined, write, draw));
    const helper = (name: string): QuickJSHandle => context.getProp(helpers, name);
    this.#helpers = {
      parse: helper('parse'),
      stringify: helper('stringify'),
      trace: helper('trace'),
      describe: helper('describe'),
    };
    for (const handle of [write, draw, setUp, helpers]) handle.dispose();

    for (const [name, hostFunction] of Object.entries(functions)) {
      this.#wrap(name, hostFunction).consume((handle) => context.setProp(context.global, name, handle));
    }
    this.#evaluate(prelude, 'prelude.js').dispose();
  }

  /** Runs the user's source from top to bottom. */
  run(source: string, steps: number): Result {
    return this.#attempt(steps, () => this.#settle(this.#evaluate(source, SOURCE_NAME)).dispose());
  }

  /** Calls one of the program's global functions with JSON, and gives what it returns as JSON. */
  call(name: string, argument: unknown, steps: number): Result {
    return this.#attempt(steps, () => {
      if (!this.#functions.has(name)) this.#functions.set(name, this.#evaluate(name, 'call.js'));
      const returned = this.#toGuest(argument).consume((handle) => this.#invoke(this.#functions.get(name)!, handle));
      return this.#settle(returned).consume((handle) => this.#fromGuest(handle));
    });
  }

  /** For host functions: ends the program, with the fault `stopped`, as soon as this call returns. */
  stop(): void {
    this.#ending ??= 'stopped';
  }

  /** For host functions: the line of the user's source that is running. */
  line(): number | null {
    const trace = this.#invoke(this.#helpers.trace, this.#context.undefined);
    return lineIn(trace.consume((handle) => this.#context.getString(handle)));
  }

  /** What `console` has printed since this was last asked. */
  takeLog(): string[] {
    return this.#log.splice(0);
  }

  close(): void {
    if (this.#spoilt) return;
    try {
      for (const handle of [...Object.values(this.#helpers), ...this.#functions.values()]) handle.dispose();
      this.#context.dispose();
      this.#instance.giveBack();
    } catch {
      // QuickJS aborts where an interrupted program left objects behind; the instance is then dropped.
    }
  }

  /** Charges steps, and tells whether the program must end. */
  #spend(steps: number): boolean {
    this.#stepsLeft -= steps;
    if (this.#stepsLeft < 0) this.#ending ??= 'steps';
    return this.#ending !== undefined;
  }

  #write(text: string): void {
    this.#linesLogged++;
    if (this.#linesLogged === MAX_LOG_LINES + 1) this.#log.push(`… (only the first ${MAX_LOG_LINES} lines are kept)`);
    if (this.#linesLogged > MAX_LOG_LINES) return;
    this.#log.push(text.length > MAX_LOG_LINE_LENGTH ? `${text.slice(0, MAX_LOG_LINE_LENGTH)}…` : text);
  }

  #wrap(name: string, hostFunction: HostFunction): QuickJSHandle {
    return this.#context.newFunction(name, (...args) => {
      // No guest code may run here once the program must end: it would swallow QuickJS's interrupt.
      const ended = { error: this.#context.undefined };
      if (this.#spend(HOST_CALL_STEPS)) return ended;
      try {
        const value = hostFunction(...args.map((handle) => this.#fromGuest(handle)));
        return this.#ending ? ended : this.#toGuest(value);
      } catch (error) {
        return { error: error instanceof GuestException ? error.thrown : this.#newError((error as Error).message) };
      }
    });
  }

  /** An error made by the program's own constructor, so that it has a stack trace. */
  #newError(message: string): QuickJSHandle {
    const made = this.#context.evalCode(`new Error(${JSON.stringify(message)})`, 'host.js', { type: 'global' });
    return made.error ?? made.value;
  }

  #attempt(steps: number, work: () => unknown): Result {
    this.#stepsLeft = steps;
    try {
      const value = work();
      return this.#ending ? { fault: limitFault(this.#ending) } : { value };
    } catch (error) {
      const fault = error instanceof GuestException ? this.#explain(error.thrown) : crashFault(error);
      this.#spoilt ||= fault.kind === 'memory' || fault.kind === 'stack';
      return { fault };
    }
  }

  #explain(thrown: QuickJSHandle): Fault {
    const ending = this.#ending;
    // Describing it runs guest code, which needs a few steps of its own.
    this.#ending = undefined;
    this.#stepsLeft = STEPS_IN_CHECK;
    try {
      const described = thrown.consume((handle) => this.#invoke(this.#helpers.describe, handle));
      const [text, stack] = JSON.parse(described.consume((handle) => this.#context.getString(handle)));
      if (ending) return limitFault(ending, lineIn(stack));
      // With no room left for an error object, QuickJS throws null.
      return text === 'It threw null' && this.#instance.grown() ? limitFault('memory') : thrownFault(text, stack);
    } catch {
      this.#spoilt = true;
      return limitFault(ending ?? this.#ending ?? 'memory');
    }
  }

  #evaluate(code: string, name: string): QuickJSHandle {
    return unwrap(this.#context.evalCode(code, name, { type: 'global' }));
  }

  #invoke(guestFunction: QuickJSHandle, argument: QuickJSHandle): QuickJSHandle {
    return unwrap(this.#context.callFunction(guestFunction, this.#context.undefined, argument));
  }

  /** Lets `async` code finish, and gives a promise's value in its place. */
  #settle(handle: QuickJSHandle): QuickJSHandle {
    const { runtime } = this.#context;
    while (runtime.hasPendingJob() && !this.#ending) unwrap(runtime.executePendingJobs(1));
    const state = this.#context.getPromiseState(handle);
    if (state.type === 'pending' || (state.type === 'fulfilled' && state.notAPromise)) return handle;
    handle.dispose();
    if (state.type === 'rejected') throw new GuestException(state.error);
    return state.value;
  }

  #toGuest(value: unknown): QuickJSHandle {
    const context = this.#context;
    if (value === undefined) return context.undefined;
    if (typeof value === 'boolean') return value ? context.true : context.false;
    return context.newString(JSON.stringify(value)).consume((json) => this.#invoke(this.#helpers.parse, json));
  }

  #fromGuest(handle: QuickJSHandle): unknown {
    const context = this.#context;
    return this.#invoke(this.#helpers.stringify, handle).consume((json) =>
      context.typeof(json) === 'string' ? JSON.parse(context.getString(json)) : undefined,
    );
  }
}

/** Carries what the program threw through the host's code. */
class GuestException {
  readonly thrown: QuickJSHandle;

  constructor(thrown: QuickJSHandle) {
    this.thrown = thrown;
  }
}

function unwrap<V>(result: { value: V; error?: undefined } | { error: QuickJSHandle }): V {
  if (result.error) throw new GuestException(result.error);
  return result.value;
}

/** Some of QuickJS's recursion escapes its stack check, and some of its allocations their test for failure. */
function crashFault(error: unknown): Fault {
  return limitFault(/call stack|recursion/i.test(String(error)) ? 'stack' : 'memory');
}
