import { gzipSync } from "node:zlib";

/** The bytes, with gzip, of what the page has loaded: in all, and without the game's own code. */
export async function downloadedBytes(page) {
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const bytes = { title: 0, game: 0 };
  for (const url of new Set([page.url(), ...loaded])) {
    const size = gzipSync(await (await page.request.get(url)).body(), { level: 9 }).length;
    bytes.game += size;
    if (!/first(\.js|_bg\.wasm)$/.test(url)) bytes.title += size;
  }
  return bytes;
}
