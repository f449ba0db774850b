import init from "./mineshaft.js";

init().catch((/** @type {unknown} */ error) => {
  document.getElementById("failed")?.removeAttribute("hidden");
  console.error(error);
});
