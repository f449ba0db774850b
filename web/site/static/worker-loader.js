import { fetchLanguage } from "./languages.js";
import * as worker from "./worker.js";

/** @typedef {[request: Uint8Array, files: File[], module: keyof typeof LOADERS, language: string]} Message */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
const ready = worker.default().then(() => worker);

/**
 * @template {{ default: () => Promise<unknown> }} Module
 * @param {Module} module
 */
async function started(module) {
  await module.default();
  return module;
}

const LOADERS = {
  worker: () => ready,
  files: () => import("./files.js").then(started),
  pictures: () => import("./pictures.js").then(started),
  puzzles: () => import("./puzzles.js").then(started),
};

/** @param {Message} message */
async function answer([request, files, name, language]) {
  try {
    const [module, words] = await Promise.all([LOADERS[name](), fetchLanguage(language)]);
    module.load_language(language, words);
    postMessage(await module.work(request, files));
  } catch (error) {
    // An empty reply tells the page that its request failed.
    postMessage([new Uint8Array()]);
    console.error(error);
  }
}

// Requests are answered in order.
addEventListener("message", (/** @type {MessageEvent<Message>} */ event) => {
  queue = queue.then(() => answer(event.data));
});
