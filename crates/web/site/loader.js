import init, { show_page } from "./mineshaft.js";

try {
  await init();
  show_page(new URL("worker.js", import.meta.url).href);
} catch (error) {
  document.getElementById("failed")?.removeAttribute("hidden");
  console.error(error);
}
