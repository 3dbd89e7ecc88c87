// The outside guard of a sandbox: a worker that is ended, and replaced, when it is silent for too long.
import type { Engine } from './engine.js';

/** What a watched worker does with each request. The engine is for `Sandbox.open`. */
export type Handler<Request, Reply> = (request: Request, engine: Engine) => Reply | Promise<Reply>;

/** From a worker: first that it is ready, then one of the others for each request. */
export type WorkerMessage = { ready: true } | { reply: unknown } | { error: string };

/** A worker, whatever the platform. */
interface Thread {
  send(request: unknown): void;
  end(): void;
}

export interface WatchedWorker<Request, Reply> {
  /**
   * The worker's reply, or `null` where it took longer than `limitMs` or was closed meanwhile; the next
   * request then gets a new worker. Requests are served in turn, and starting a worker is not charged to one.
   */
  ask(request: Request, limitMs: number): Promise<Reply | null>;
  /** Ends the worker, and whatever it is doing. */
  close(): void;
}

export function watch<Request, Reply>(
  start: (listener: (message: WorkerMessage) => void) => Thread,
): WatchedWorker<Request, Reply> {
  let thread: Thread | undefined;
  let waiting: ((message: WorkerMessage | null) => void) | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let closings = 0;

  function endThread(): void {
    thread?.end();
    thread = undefined;
    waiting?.(null);
  }

  function startThread(): void {
    const started = start((message) => {
      if (thread === started) waiting?.(message);
    });
    thread = started;
  }

  async function nextMessage(): Promise<WorkerMessage | null> {
    const message = await new Promise<WorkerMessage | null>((resolve) => {
      waiting = resolve;
    });
    if (message === null || !('error' in message)) return message;
    endThread();
    throw new Error(`The sandbox's worker failed: ${message.error}`);
  }

  async function serve(request: Request, limitMs: number): Promise<Reply | null> {
    if (!thread) {
      startThread();
      await nextMessage();
    }
    if (!thread) return null;
    thread.send(request);
    const timer = setTimeout(endThread, limitMs);
    try {
      const message = await nextMessage();
      return message && 'reply' in message ? (message.reply as Reply) : null;
    } finally {
      clearTimeout(timer);
    }
  }

  return {
    ask(request, limitMs) {
      const asked = closings;
      const reply = queue.then(() => (asked === closings ? serve(request, limitMs) : null));
      queue = reply.catch(() => {});
      return reply;
    },
    close() {
      closings++;
      endThread();
    },
  };
}

/** The worker's side of one request. */
export async function answer<Request, Reply>(
  handler: Handler<Request, Reply>,
  request: Request,
  engine: Engine,
): Promise<WorkerMessage> {
  try {
    return { reply: await handler(request, engine) };
  } catch (error) {
    return { error: String(error) };
  }
}
