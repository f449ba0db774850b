// Every screen in every language, on the narrowest phone.

import assert from "node:assert/strict";

import { cutWords, overflowing } from "./support/sight.js";
import { PHONE } from "./support/stage.js";
import { scenario } from "./support/suite.js";
import { PARTS, Tourist } from "./support/tour.js";
import { LANGUAGES, wordsOf } from "./support/words.js";

const NARROW = { ...PHONE, deviceScaleFactor: 1, viewport: { width: 320, height: 568 }, reducedMotion: "reduce" };
const LOCALES = { en: "en-GB", zh: "zh-TW", es: "es-MX", de: "de-AT", ja: "ja-JP", ru: "ru-RU" };

for (const lang of LANGUAGES) {
  const options = { ...NARROW, locale: LOCALES[lang] ?? lang };
  scenario(`the browser's language picks ${lang}, and no word is cut at 320 pixels`, options, async (player, page) => {
    const faults = [];
    const tourist = new Tourist(player, lang, async (screen) => {
      await player.keepScreenshot(`320-${lang}-${screen}`);
      const words = [...(await page.evaluate(overflowing)), ...(await page.evaluate(cutWords))];
      faults.push(...words.map((word) => `${screen}: ${word}`));
    });
    for (const part of PARTS) {
      await tourist.go();
      await part(tourist);
    }
    assert.deepEqual(faults, []);
  });
}

scenario("the picker says that translations are a machine's, and a choice is kept", {}, async (player, page) => {
  await player.press("Language");
  await page.getByText(/machine translation.*crates\/text\/translations/).waitFor();
  await page.getByText("Русский").click();
  await page.getByText(/переведены машиной/).waitFor();
  await page.goto(new URL("/?again", page.url()).href);
  await player.button(wordsOf("ru")("Start game")).waitFor();
});

scenario("the check finds words that are cut", NARROW, async (_, page) => {
  await page.locator(".start .primary").evaluate((button) => (button.textContent = "W".repeat(40)));
  assert.deepEqual(await page.evaluate(cutWords), ["W".repeat(40)]);
});
