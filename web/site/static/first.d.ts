// The module that wasm-bindgen generates from web/bundles/first.

export default function init(): Promise<unknown>;
export function show_page(loader: Loader): void;
export function hand_over(): [state: Uint8Array, files: unknown[]];

/** What the page's modules ask of the script that loads them. */
export interface Loader {
  worker: string;
  language(code: string): string | undefined;
  loadLanguage(code: string, done: () => void): void;
  loadFull(): void;
}
