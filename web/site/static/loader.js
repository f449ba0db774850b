/** The other modules are fetched this long after the game is up, so that it never competes with it. */
const OFFLINE_DELAY = 1500;
const WORKER = new URL("worker-loader.js", import.meta.url).href;

/** @param {"failed" | "crashed" | "outdated"} id */
function showFault(id) {
  const fault = document.getElementById(id);
  fault?.removeAttribute("hidden");
  fault?.querySelector("button")?.focus();
}

/** The newest things that the game needs: vector instructions, and workers that are modules. */
function isBrowserRecent() {
  // A module of one function, which returns a vector.
  const vectors = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
  let asksForType = false;
  try {
    // A browser that knows the option refuses this value, so no worker starts.
    new Worker(WORKER, {
      get type() {
        asksForType = true;
        return /** @type {WorkerType} */ ("none");
      },
    }).terminate();
  } catch {
    // That is the answer.
  }
  return asksForType && Boolean(window.WebAssembly?.validate(new Uint8Array(vectors)));
}

/** @param {string} key */
function readStored(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}").data;
  } catch {
    // The game reports storage faults once it is up.
  }
}

/** The static title needs its language before the game is there to choose one. */
function guessLanguage() {
  const stored = readStored("mineshaft.settings")?.language;
  const tags = [new URLSearchParams(location.search).get("lang"), stored, ...navigator.languages];
  const spoken = [...document.querySelectorAll(".tagline .only")].map((text) => text.getAttribute("lang") ?? "");
  /** @param {string | null} tag */
  const code = (tag) => String(tag).toLowerCase().split(/[-_]/)[0];
  return tags.flatMap((tag) => spoken.filter((ours) => code(ours) === code(tag)))[0] ?? "en";
}

/** @param {unknown} error */
function failToLoad(error) {
  showFault(error instanceof WebAssembly.CompileError ? "outdated" : "failed");
  console.error(error);
}

async function loadFull() {
  const styles = Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL("full.css", import.meta.url) });
  const styled = new Promise((resolve, reject) => Object.assign(styles, { onload: resolve, onerror: reject }));
  document.head.append(styles);
  // Waking the database takes as long as loading the module, so the two go side by side.
  window.indexedDB?.databases?.().catch(() => {});
  const module_or_path = fetch(new URL("full_bg.wasm", import.meta.url));
  const full = await import("./full.js");
  await Promise.all([full.default({ module_or_path }), styled]);
  return full;
}

function fetchTheRest() {
  if (navigator.serviceWorker) {
    navigator.serviceWorker.register("sw.js").catch(console.warn);
    return;
  }
  // A page on plain HTTP from another machine gets no service worker, but still has the HTTP cache.
  for (const name of ["worker_bg.wasm", "full_bg.wasm"]) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "prefetch", href: new URL(name, import.meta.url) }));
  }
}

async function start() {
  const settings = readStored("mineshaft.settings");
  // Links and speed play are beyond the first module.
  const isLink = /[?&](b|m|run|room)=|#challenge=/.test(location.href);
  const needsFull = isLink || readStored("mineshaft.speed") || settings?.quick || settings?.theme === "classic";
  // A panic in Rust arrives as an uncaught error, and leaves the game unusable.
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError || event.filename.includes("/assets/")) showFault("crashed");
  });
  if (needsFull) return (await loadFull()).take_over(WORKER, new Uint8Array(), null);
  const game = await import("./first.js");
  await game.default();
  /** @type {unknown[]} */
  const requests = [];
  game.show_page(WORKER, (request) => {
    // Of those made while the full module loads, the last is granted.
    if (requests.push(request) > 1) return;
    loadFull().then((full) => full.take_over(WORKER, game.hand_over(), requests.at(-1))).catch(failToLoad);
  });
}

document.documentElement.lang = guessLanguage();
for (const button of document.querySelectorAll(".fault button")) {
  button.addEventListener("click", () => location.reload());
}

if (isBrowserRecent()) start().then(() => setTimeout(fetchTheRest, OFFLINE_DELAY), failToLoad);
else showFault("outdated");
