// The build supplies Emscripten's loader under this name.
declare module "emscripten-loader" {
  interface Settings {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
  }
  export default function load(settings: Settings): Promise<unknown>;
}
