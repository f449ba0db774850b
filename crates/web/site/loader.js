/** The offline copy is fetched this long after the game is up, so that it never competes with it. */
const OFFLINE_DELAY = 1500;
const WORKER = new URL("worker.js", import.meta.url).href;

/** @param {"failed" | "crashed"} id */
function showFault(id) {
  const fault = document.getElementById(id);
  fault?.removeAttribute("hidden");
  fault?.querySelector("button")?.focus();
}

/** The static title needs its language before the game is there to choose one. */
function guessLanguage() {
  let stored;
  try {
    stored = JSON.parse(localStorage.getItem("mineshaft.settings") ?? "{}").data?.language;
  } catch {
    // The game reports storage faults once it is up.
  }
  const tags = [new URLSearchParams(location.search).get("lang"), stored, ...navigator.languages];
  return /^zh/i.test(tags.find((tag) => /^(en|zh)\b/i.test(tag)) ?? "") ? "zh-CN" : "en";
}

/** @param {unknown} error */
function failToLoad(error) {
  showFault("failed");
  console.error(error);
}

async function loadStudy() {
  const styles = Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL("study.css", import.meta.url) });
  const styled = new Promise((resolve, reject) => Object.assign(styles, { onload: resolve, onerror: reject }));
  document.head.append(styles);
  // Waking the database takes as long as loading the module, so the two go side by side.
  window.indexedDB?.databases?.().catch(() => {});
  const module_or_path = fetch(new URL("study_bg.wasm", import.meta.url));
  const study = await import("./study.js");
  await Promise.all([study.default({ module_or_path }), styled]);
  return study;
}

async function start() {
  const game = await import("./mineshaft.js");
  await game.default();
  // A panic in Rust arrives as an uncaught error, and leaves the game unusable.
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError || event.filename.includes("/assets/")) showFault("crashed");
  });
  /** @type {unknown[]} */
  const requests = [];
  game.show_page(WORKER, (request) => {
    // Of those made while the study loads, the last is granted.
    if (requests.push(request) > 1) return;
    loadStudy().then((study) => study.take_over(WORKER, game.hand_over(), requests.at(-1))).catch(failToLoad);
  });
}

document.documentElement.lang = guessLanguage();
for (const button of document.querySelectorAll(".fault button")) {
  button.addEventListener("click", () => location.reload());
}

start().then(
  // Browsers offer no service worker to a page on plain HTTP from another machine.
  () => setTimeout(() => navigator.serviceWorker?.register("sw.js").catch(console.warn), OFFLINE_DELAY),
  failToLoad,
);
