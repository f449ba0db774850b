// The module that wasm-bindgen generates from web/bundles/full.

import type { Loader } from "./first.js";

export default function init(options: { module_or_path: Promise<Response> }): Promise<unknown>;
export function take_over(loader: Loader, state: Uint8Array, files: unknown[]): void;
