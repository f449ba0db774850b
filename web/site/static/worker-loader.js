import { fetchLanguage } from "./languages.js";
import * as worker from "./worker.js";

/** @typedef {[request: Uint8Array, files: File[], isForFiles: boolean, language: string]} Message */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
const ready = worker.default().then(() => worker);

async function loadFilesModule() {
  const module = await import("./files.js");
  await module.default();
  return module;
}

/** @param {Message} message */
async function answer([request, files, isForFiles, language]) {
  try {
    const [module, words] = await Promise.all([isForFiles ? loadFilesModule() : ready, fetchLanguage(language)]);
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
