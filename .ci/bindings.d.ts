// What wasm-bindgen's script gives to assets/web/start.js.
declare function wasm_bindgen(source: { module_or_path: ArrayBuffer }): Promise<unknown>;
