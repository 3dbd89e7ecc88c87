// Sandboxes in a browser, from outside. The worker's file calls `serveRequests` of browser-worker.ts.
import { type WatchedWorker, watch } from './watchdog.js';

/** `create` is `() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })`, as Vite wants it. */
export function watchWorker<Request, Reply>(create: () => Worker): WatchedWorker<Request, Reply> {
  return watch((listener) => {
    const worker = create();
    worker.onmessage = (event) => listener(event.data);
    worker.onerror = (event) => listener({ error: event.message ?? 'it could not be loaded' });
    return { send: (request) => worker.postMessage(request), end: () => worker.terminate() };
  });
}
