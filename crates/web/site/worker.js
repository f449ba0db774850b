import init, { work } from "./solver.js";

const ready = init();

// Jobs are answered in order. An empty reply tells the page that its job failed.
addEventListener("message", async (/** @type {MessageEvent<Uint8Array>} */ event) => {
  try {
    await ready;
    postMessage(work(event.data));
  } catch (error) {
    postMessage(new Uint8Array());
    console.error(error);
  }
});
