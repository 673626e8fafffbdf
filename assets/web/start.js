// Unpacks the app and starts it. Everything else is in Rust.

/* global wasm_bindgen */

const packed = atob(document.getElementById("module")?.textContent ?? "");
const bytes = Uint8Array.from(packed, (letter) => letter.charCodeAt(0));
const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
await wasm_bindgen({ module_or_path: await new Response(unpacked).arrayBuffer() });
