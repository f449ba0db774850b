import { fetchLanguage, languageAddress } from "./languages.js";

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

function storedLanguage() {
  try {
    return JSON.parse(localStorage.getItem("mineshaft.settings") ?? "{}").data?.language;
  } catch {
    // The game reports storage faults once it is up.
  }
}

/** @param {string | null} tag */
function codeOf(tag) {
  return String(tag).toLowerCase().split(/[-_]/)[0];
}

/** The static title needs its language before the game is there to choose one. */
function guessLanguage() {
  const tags = [new URLSearchParams(location.search).get("lang"), storedLanguage(), ...navigator.languages];
  const spoken = document.documentElement.dataset.languages?.split(" ") ?? [];
  return tags.flatMap((tag) => spoken.filter((ours) => codeOf(ours) === codeOf(tag)))[0] ?? "en";
}

/**
 * The languages that have arrived, by their codes.
 * @type {Map<string, string>}
 */
const languages = new Map();

/** @param {string} code */
async function loadLanguage(code) {
  const text = await fetchLanguage(code);
  if (text) languages.set(code, text);
  keepLanguagesOffline();
}

function keepLanguagesOffline() {
  navigator.serviceWorker?.controller?.postMessage([...languages.keys()].map(languageAddress));
}

/** Its words are blank meanwhile, so that nobody reads another language first. */
async function translateStaticPage() {
  const tag = guessLanguage();
  const page = document.documentElement;
  page.classList.add("translating");
  await loadLanguage(codeOf(tag));
  const text = languages.get(codeOf(tag));
  if (text) {
    const messages = JSON.parse(text).page;
    for (const element of document.querySelectorAll("[data-message]")) {
      element.textContent = messages[Number(element.getAttribute("data-message"))] || element.textContent;
    }
    page.lang = tag;
  }
  page.classList.remove("translating");
}

/** @param {unknown} error */
function failToLoad(error) {
  showFault(error instanceof WebAssembly.CompileError ? "outdated" : "failed");
  console.error(error);
}

async function loadFull() {
  document.body.setAttribute("aria-busy", "true");
  const styles = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: new URL("full.css", import.meta.url),
  });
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
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "prefetch", href: new URL(name, import.meta.url) }),
    );
  }
}

/** @param {Promise<void>} translated */
async function start(translated) {
  // A panic in Rust arrives as an uncaught error, and leaves the game unusable.
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError || event.filename.includes("/assets/")) showFault("crashed");
  });
  const first = await import("./first.js");
  await Promise.all([first.default(), translated]);
  /** @type {Promise<void> | undefined} */
  let takingOver;
  /** @type {import("./first.js").Loader} */
  const loader = {
    worker: WORKER,
    language: (code) => languages.get(code),
    loadLanguage: (code, done) => void loadLanguage(code).then(done),
    loadFull() {
      takingOver ??= loadFull()
        .then((full) => full.take_over(loader, ...first.hand_over()))
        .catch(failToLoad)
        .finally(() => document.body.removeAttribute("aria-busy"));
    },
  };
  first.show_page(loader);
  await takingOver;
}

for (const button of document.querySelectorAll(".fault button")) {
  button.addEventListener("click", () => location.reload());
}
navigator.serviceWorker?.addEventListener("controllerchange", keepLanguagesOffline);

const translated = translateStaticPage();
if (isBrowserRecent()) start(translated).then(() => setTimeout(fetchTheRest, OFFLINE_DELAY), failToLoad);
else showFault("outdated");
