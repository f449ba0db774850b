// The module that wasm-bindgen generates from the worker crate.

export default function init(): Promise<unknown>;
export function work(message: unknown[]): Promise<unknown[]>;
