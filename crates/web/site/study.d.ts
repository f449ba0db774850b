// The module that wasm-bindgen generates from the study crate.

export default function init(options: { module_or_path: Promise<Response> }): Promise<unknown>;
export function take_over(workerUrl: string, state: string, request: unknown): void;
