import type { Translation } from "../../board/error.ts";
import type { drawErrors } from "../../draw/errors.ts";

export const drawErrorsDe: Translation<typeof drawErrors> = {
  "font-needed": (p) =>
    `die Schrift des PDFs hat kein „${p.character}“: Gib mit --font eine .ttf-, .otf- oder .ttc-Schrift an, die es hat (für Chinesisch Noto Sans CJK SC oder Microsoft YaHei), oder drucke als SVG`,
  "right-to-left": (p) => `ein PDF kann linksläufigen Text wie „${p.character}“ nicht setzen: Drucke als SVG`,
  "bad-font": () => "die Schrift ist keine TrueType- oder OpenType-Datei",
  "nothing-to-print": () => "es gibt kein Rätsel zu drucken",
};
