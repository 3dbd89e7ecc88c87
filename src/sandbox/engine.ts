// The QuickJS WebAssembly instance that sandboxes run in. QuickJS's own memory limit lets large
// allocations through, so the cap is the size of the WebAssembly memory itself.
import releaseSync from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSSyncVariant,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';

export const MEMORY_MB = 64;
/** What the QuickJS build asks for at its start. */
const INITIAL_MB = 16;
const PAGES_IN_MB = 16;

/** One instance, lent to one sandbox at a time. */
export interface Instance {
  readonly quickjs: QuickJSWASMModule;
  /** Whether a program has needed more than the initial memory. */
  grown(): boolean;
  /** Offers it to the next sandbox, which saves 7 ms. One whose memory grew is dropped instead. */
  giveBack(): void;
}

/** Lends instances of QuickJS. */
export type Engine = () => Promise<Instance>;

/** `wasm` is QuickJS's compiled `.wasm` file, which each platform finds in its own way. */
export function createEngine(wasm: WebAssembly.Module): Engine {
  let spare: Instance | undefined;

  async function instantiate(): Promise<Instance> {
    const wasmMemory = new WebAssembly.Memory({ initial: INITIAL_MB * PAGES_IN_MB, maximum: MEMORY_MB * PAGES_IN_MB });
    const initialBytes = wasmMemory.buffer.byteLength;
    // The package's types describe its CommonJS build, whose default export is wrapped.
    const variant = newVariant(releaseSync as unknown as QuickJSSyncVariant, {
      wasmModule: wasm,
      wasmMemory,
      emscriptenModule: { printErr: () => {} } as object,
    });
    const instance: Instance = {
      quickjs: await newQuickJSWASMModuleFromVariant(variant),
      grown: () => wasmMemory.buffer.byteLength > initialBytes,
      giveBack() {
        if (!instance.grown()) spare = instance;
      },
    };
    return instance;
  }

  return async () => {
    const instance = spare;
    spare = undefined;
    return instance ?? instantiate();
  };
}
