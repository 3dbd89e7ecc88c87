// The code that runs in a sandbox before the user's: it takes away the clock and unseeded chance,
// adds `console`, and hands the host helpers that the user's code cannot reach or replace.

/** What `Date` always says: the start of the year 2000. */
const FIXED_TIME = Date.UTC(2000, 0, 1);

/** A function of `write(text)` and `draw()`, which gives a list of random numbers. */
export const GUEST_SETUP = `(write, draw) => {
  const { parse, stringify } = JSON;
  const RealError = Error;

  let drawn = [];
  Math.random = () => {
    if (drawn.length === 0) drawn = draw();
    return drawn.pop();
  };

  Date.now = () => ${FIXED_TIME};
  Date.prototype.constructor = globalThis.Date = new Proxy(Date, {
    construct: (target, args, subclass) => Reflect.construct(target, args.length ? args : [${FIXED_TIME}], subclass),
    apply: (target) => new target(${FIXED_TIME}).toUTCString(),
  });

  const listed = (key, value) => (value instanceof Map || value instanceof Set ? [...value] : value);
  const show = (value) => {
    if (typeof value !== 'object' || value instanceof RealError) return String(value);
    try {
      return stringify(value, listed);
    } catch {
      return Object.prototype.toString.call(value);
    }
  };
  const log = (...values) => write(values.map(show).join(' '));
  globalThis.console = { log, info: log, warn: log, error: log, debug: log, table: log };

  return {
    parse,
    stringify,
    trace: () => new RealError().stack,
    describe: (thrown) =>
      stringify(thrown instanceof RealError ? [show(thrown), String(thrown.stack)] : ['It threw ' + show(thrown), '']),
  };
}`;
