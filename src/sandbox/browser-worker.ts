// Sandboxes in a browser, from inside the worker. Only Vite can load this file.
import wasmUrl from '@jitl/quickjs-wasmfile-release-sync/wasm?url';
import { createEngine } from './engine.js';
import { answer, type Handler } from './watchdog.js';

export async function serveRequests<Request, Reply>(handler: Handler<Request, Reply>): Promise<void> {
  try {
    const response = await fetch(wasmUrl);
    const engine = createEngine(await WebAssembly.compile(await response.arrayBuffer()));
    self.onmessage = async (event) => self.postMessage(await answer(handler, event.data, engine));
    self.postMessage({ ready: true });
  } catch (error) {
    self.postMessage({ error: String(error) });
  }
}
