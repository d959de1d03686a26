import type { Translation } from "../../board/error.ts";
import type { formatErrors } from "../../formats/errors.ts";

export const formatErrorsDe: Translation<typeof formatErrors> = {
  "no-puzzle": () => "im Text wurde kein Rätsel gefunden",
  "several-puzzles": () => "der Text enthält mehr als ein Rätsel: Verwende parseAll",
  image: () => "das ist ein Bild und kein Text: Scanne es",
  "layout-rules": (p) =>
    `das Layout „${p.layout}“ fasst die Regeln dieses Rätsels nicht (${p.rules}): Schreibe es als json`,
  "layout-size": (p) => `das Layout „${p.layout}“ fasst kein ${p.size}x${p.size}-Gitter`,
  dropped: (p) => `das Layout „${p.layout}“ lässt ${p.fields} weg; json behält alles`,
};
