const modules = new Map<string, WebAssembly.Module>();

/** Starts an embedded kernel. Throws where WebAssembly or its SIMD is missing or forbidden. */
export function instantiate<Exports>(base64: string, memory?: WebAssembly.Memory): Exports {
  let module = modules.get(base64);
  if (!module) {
    module = new WebAssembly.Module(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
    modules.set(base64, module);
  }
  return new WebAssembly.Instance(module, memory && { env: { memory } }).exports as Exports;
}
