// The one file that owns the terminal: it takes it over for an app, and gives it back on every way out.
import { QuadrilleError } from '../core/errors.js';
import type { App } from './app.js';
import { decodeKeys, splitUnfinished } from './keys.js';
import { exactly } from './lines.js';
import { paint, wantsStyles } from './paint.js';

/** The alternate screen, no cursor, no wrapping at the edge, and a report when the window loses the focus. */
const TAKE_OVER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h';
const GIVE_BACK = '\x1b[0m\x1b[?1004l\x1b[?7h\x1b[?25h\x1b[?1049l';
const CLEAR = '\x1b[2J';

/** How long a lone Escape waits for the rest of a sequence. */
const ESCAPE_WAIT_MS = 40;
const INTERRUPTED_STATUS = 130;
/** For terminals that do not tell their size. */
const USUAL_SIZE = { width: 80, height: 24 };

const onWindows = process.platform === 'win32';
const ENDING_SIGNALS: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', onWindows ? 'SIGBREAK' : 'SIGQUIT'];

export const hasTerminal = (): boolean =>
  Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== 'dumb';

export function requireTerminal(): void {
  if (hasTerminal()) return;
  throw new QuadrilleError(
    'NO_TERMINAL',
    'Playing needs an interactive terminal (a TTY) for both input and output; to run bots from a script, use "quadrille arena".',
  );
}

/** The terminal's modes, and what it shows. */
function createDisplay(app: App): { take(): void; release(): void; draw(): void } {
  const { stdin, stdout } = process;
  const styled = wantsStyles();
  let shown: string[] = [];
  let taken = false;
  return {
    take() {
      // Off first, because Node would pass over a mode that it believes to be set, and a shell may have reset it.
      stdin.setRawMode(false).setRawMode(true);
      stdout.write(taken ? CLEAR : TAKE_OVER + CLEAR);
      shown = [];
      taken = true;
    },
    release() {
      if (!taken) return;
      taken = false;
      stdout.write(GIVE_BACK);
      stdin.setRawMode(false);
    },
    draw() {
      const size = { width: stdout.columns || USUAL_SIZE.width, height: stdout.rows || USUAL_SIZE.height };
      const lines = exactly(app.draw(size), size.height).map((line) => paint(line, styled));
      const changes = lines.map((line, y) => (line === (shown[y] ?? '') ? '' : `\x1b[${y + 1}H\x1b[K${line}`)).join('');
      shown = lines;
      if (changes) stdout.write(changes);
    },
  };
}

/** Runs an app until it ends. The terminal is as it was before the promise settles or a signal ends the process. */
export function runFullScreen(app: App): Promise<void> {
  const { stdin, stdout } = process;
  const display = createDisplay(app);
  const { promise, resolve, reject } = settlement();
  const removers: (() => void)[] = [];
  let tickTimer: NodeJS.Timeout | undefined;
  let escapeTimer: NodeJS.Timeout | undefined;
  let unfinished = '';

  function listen<A extends unknown[]>(to: NodeJS.EventEmitter, event: string, listener: (...args: A) => void): void {
    const untyped = listener as (...args: unknown[]) => void;
    to.on(event, untyped);
    removers.push(() => to.off(event, untyped));
  }

  function close(): void {
    clearTimeout(tickTimer);
    clearTimeout(escapeTimer);
    for (const remove of removers.splice(0)) remove();
    try {
      app.quit();
    } finally {
      display.release();
      stdin.pause();
    }
  }

  /** Does something to the app, then draws it and sets its next tick. */
  function update(action?: () => void): void {
    try {
      action?.();
      clearTimeout(tickTimer);
      if (!app.running) {
        close();
        resolve();
        return;
      }
      display.draw();
      const due = app.due();
      if (due !== null) tickTimer = setTimeout(() => update(() => app.tick()), Math.max(0, due - performance.now()));
    } catch (error) {
      reject(error);
      close();
    }
  }

  /** Stops like any other program. 0 stands for the whole job, as when the terminal itself sees Ctrl-Z. */
  function suspend(pid: number): void {
    app.leave();
    display.release();
    process.off('SIGTSTP', onStop);
    process.kill(pid, 'SIGTSTP');
    process.on('SIGTSTP', onStop);
    display.take();
  }
  const onStop = (): void => update(() => suspend(process.pid));

  function press(input: string): void {
    for (const key of decodeKeys(input)) {
      if (!app.running) return;
      if (key === 'ctrl-c') process.exitCode = INTERRUPTED_STATUS;
      if (key === 'ctrl-c' || key === 'ctrl-d') app.quit();
      else if (key === 'ctrl-l') display.take();
      else if (key === 'ctrl-z' && !onWindows) suspend(0);
      else app.press(key);
    }
  }

  function read(input: string): void {
    const [whole, rest] = splitUnfinished(unfinished + input);
    unfinished = rest;
    clearTimeout(escapeTimer);
    if (rest) escapeTimer = setTimeout(giveUpWaiting, ESCAPE_WAIT_MS);
    update(() => press(whole));
  }

  function giveUpWaiting(): void {
    const input = unfinished;
    unfinished = '';
    update(() => press(input));
  }

  function endBy(signal: NodeJS.Signals): void {
    try {
      close();
    } finally {
      process.kill(process.pid, signal);
    }
  }

  for (const signal of ENDING_SIGNALS) listen(process, signal, () => endBy(signal));
  if (!onWindows) {
    listen(process, 'SIGTSTP', onStop);
    listen(process, 'SIGCONT', () => update(display.take));
  }
  listen(process, 'uncaughtExceptionMonitor', close);
  listen(process, 'exit', close);
  listen(stdout, 'resize', () => update(display.take));
  listen(stdin, 'data', read);
  listen(stdin, 'end', () => endBy('SIGHUP'));
  listen(stdin, 'error', () => endBy('SIGHUP'));
  stdin.setEncoding('utf8').resume();
  update(display.take);
  return promise;
}

function settlement(): { promise: Promise<void>; resolve(): void; reject(error: unknown): void } {
  let settle!: { resolve(): void; reject(error: unknown): void };
  const promise = new Promise<void>((resolve, reject) => {
    settle = { resolve, reject };
  });
  return { promise, ...settle };
}
