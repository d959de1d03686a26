import type { Translation } from "../../board/error.ts";
import type { scanErrors } from "../../scan/errors.ts";

export const scanErrorsDe: Translation<typeof scanErrors> = {
  "not-an-image": () => "das ist kein JPEG-, PNG- oder WebP-Bild",
  "image-format": (p) =>
    `${p.format}-Bilder lassen sich nicht lesen: das Bild als JPEG, PNG oder WebP speichern oder ein Bildschirmfoto davon machen`,
  "image-heic": () =>
    "HEIC-Bilder lassen sich nicht lesen: das Foto in JPEG umwandeln (auf dem Mac mit „sips -s format jpeg foto.heic --out foto.jpg“, " +
    "sonst mit „heif-convert foto.heic foto.jpg“) oder das Kameraformat des iPhones auf „Maximale Kompatibilität“ stellen",
  "image-cut-off": (p) => `das ${p.format}-Bild ist unvollständig: bitte noch einmal kopieren oder herunterladen`,
  "image-damaged": (p) =>
    `das ${p.format}-Bild ist beschädigt oder von einer seltenen, nicht lesbaren Art: bitte neu speichern`,
  "image-too-large": (p) =>
    `das Bild hat ${p.width}x${p.height} Pixel, die Grenze liegt bei ${p.megapixels} Megapixeln`,
  "no-grid": () =>
    "im Bild wurde kein 9x9-Sudoku gefunden: das Gitter muss ganz zu sehen, scharf und gleichmäßig beleuchtet sein",
  "bad-corners": () => "die vier Ecken umschließen kein Gitter: jede gehört auf eine Ecke des Gitters",
};
