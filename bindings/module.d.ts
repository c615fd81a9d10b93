// The shape of dist/module.js, which scripts/build-module.js writes.

/** The WASM, gzipped and then in base64. */
export const packedWasm: string;

/** What embind registered. `engine-types.js` has the types of the game's methods. */
export interface Module {
  Engine: new (memoryLimit: number, keepsHistory: boolean) => any;
}

/** Emscripten's glue. */
export function createModule(options: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance) => void,
  ): void;
}): Promise<Module>;
