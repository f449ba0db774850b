// The page's words in any language, found by their English.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

const TRANSLATIONS = "crates/text/translations";
export const LANGUAGES = ["en", ...readdirSync(TRANSLATIONS)];

/** Each message of one line, by its id. */
function messagesIn(folders) {
  const files = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((file) => file.endsWith(".ftl"))
      .map((file) => path.join(folder, file)),
  );
  return files.flatMap((file) => [...readFileSync(file, "utf8").matchAll(/^([\w-]+) = (.*)$/gm)]);
}

const ENGLISH = messagesIn(["web/shell", "web/features", "crates/records/messages"]);
const VALUE = /\{ \$\w+ \}/;
const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

/** Gives a function from an English message, with … for each value, to a pattern for names that start with it. */
export function wordsOf(lang) {
  const messages = lang === "en" ? ENGLISH : messagesIn([path.join(TRANSLATIONS, lang)]);
  return (english) => {
    const ids = ENGLISH.filter(([, , text]) => text.split(VALUE).join("…") === english).map(([, id]) => id);
    const texts = messages.filter(([, id]) => ids.includes(id)).map(([, , text]) => text);
    if (texts.length === 0) throw new Error(`no message reads “${english}”`);
    return new RegExp(`^(${texts.map((text) => text.split(VALUE).map(escaped).join(".*")).join("|")})`);
  };
}
