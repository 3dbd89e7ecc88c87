// Sandboxes on Node: `watchWorker` outside, `serveRequests` in the worker's file.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parentPort, Worker } from 'node:worker_threads';
import { createEngine, type Engine } from './engine.js';
import { answer, type Handler, type WatchedWorker, watch } from './watchdog.js';

/** Room for QuickJS to reach its own stack limit before the thread's. */
const WORKER_STACK_MB = 16;

export async function loadEngine(): Promise<Engine> {
  const path = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm');
  return createEngine(await WebAssembly.compile(readFileSync(path)));
}

/** `path` is a built file that calls `serveRequests`. Close the worker, or it keeps the process alive. */
export function watchWorker<Request, Reply>(path: string): WatchedWorker<Request, Reply> {
  return watch((listener) => {
    const worker = new Worker(path, { execArgv: [], resourceLimits: { stackSizeMb: WORKER_STACK_MB } });
    worker.on('message', listener).on('error', (error) => listener({ error: String(error) }));
    return { send: (request) => worker.postMessage(request), end: () => void worker.terminate() };
  });
}

export async function serveRequests<Request, Reply>(handler: Handler<Request, Reply>): Promise<void> {
  const port = parentPort!;
  const engine = await loadEngine();
  port.on('message', async (request) => port.postMessage(await answer(handler, request, engine)));
  port.postMessage({ ready: true });
}
