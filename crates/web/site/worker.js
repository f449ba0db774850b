import init, { work } from "./solver.js";

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
const ready = init();

/** @param {unknown[]} message */
async function answer(message) {
  try {
    await ready;
    postMessage(await work(message));
  } catch (error) {
    // An empty reply tells the page that its job failed.
    postMessage([new Uint8Array()]);
    console.error(error);
  }
}

// Jobs are answered in order.
addEventListener("message", (/** @type {MessageEvent<unknown[]>} */ event) => {
  queue = queue.then(() => answer(event.data));
});
