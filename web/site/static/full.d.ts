// The module that wasm-bindgen generates from web/bundles/full.

export default function init(options: { module_or_path: Promise<Response> }): Promise<unknown>;
export function take_over(workerUrl: string, state: Uint8Array, request: unknown): void;
