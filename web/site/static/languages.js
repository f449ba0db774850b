// Fetches a language's file, for the page and for its workers.

/** @type {Map<string, Promise<string>>} */
const fetched = new Map();

/** @param {string} code */
export function languageAddress(code) {
  return new URL(`language-${code}.json`, import.meta.url).href;
}

/**
 * It is empty if it could not be had, and for English, which every module holds.
 * @param {string} code
 * @returns {Promise<string>}
 */
export function fetchLanguage(code) {
  if (code === "en") return Promise.resolve("");
  const text = fetched.get(code) ?? fetchText(code);
  fetched.set(code, text);
  return text;
}

/** @param {string} code */
async function fetchText(code) {
  const response = await fetch(languageAddress(code)).catch(() => null);
  const text = response?.ok ? await response.text().catch(() => "") : "";
  if (!text) fetched.delete(code);
  return text;
}
