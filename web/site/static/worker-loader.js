import init, { work } from "./worker.js";

/** @typedef {[request: Uint8Array, files: File[], isForFiles: boolean]} Message */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
const ready = init();

/**
 * @param {Uint8Array} request
 * @param {File[]} files
 */
async function workOnFiles(request, files) {
  const module = await import("./files.js");
  await module.default();
  return module.work(request, files);
}

/** @param {Message} message */
async function answer([request, files, isForFiles]) {
  try {
    postMessage(await (isForFiles ? workOnFiles(request, files) : ready.then(() => work(request))));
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
