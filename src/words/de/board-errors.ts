import type { Translation } from "../../board/error.ts";
import type { boardErrors } from "../../board/errors.ts";

export const boardErrorsDe: Translation<typeof boardErrors> = {
  "not-a-puzzle": (p) =>
    `erwartet wird ein Gitter als Text, eine Liste von Zeilen oder ein Rätsel-Datensatz, nicht ${p.found}`,
  "cell-count": (p) => `das Gitter hat ${p.found} statt ${p.expected} Zellen`,
  "row-length": (p) => `Zeile ${p.row} des Gitters hat ${p.found} statt ${p.expected} Zellen`,
  "bad-digit": (p) => `in ${p.cell} steht „${p.found}“: weder ein Leerfeld noch eine Ziffer von 1 bis ${p.size}`,
  "bad-size": (p) => `die Größe muss eine ganze Zahl von ${p.smallest} bis ${p.largest} sein, nicht ${p.found}`,
  "bad-box": (p) => `ein Block wird als [Zeilen, Spalten] angegeben, und ihr Produkt muss ${p.size} sein`,
  "no-box": (p) =>
    `ein ${p.size}x${p.size}-Gitter hat keine rechteckigen Blöcke: Gib Regionen an, oder "box": null für keine`,
  "bad-cell": (p) => `„${p.found}“ ist keine Zelle: Die Zellen reichen von r1c1 bis r${p.size}c${p.size}`,
  "repeated-cell": (p) => `${p.cell} ist zweimal aufgeführt`,
  "region-size": (p) => `die Region von ${p.cell} hat ${p.found} statt ${p.expected} Zellen`,
  "group-size": (p) => `es sind ${p.found} statt ${p.expected} Zellen aufgeführt`,
  "cage-size": (p) => `ein Käfig hat 1 bis ${p.size} Zellen, nicht ${p.found}`,
  "cage-sum": (p) =>
    `die Summe des Käfigs bei ${p.cell} muss zwischen ${p.least} und ${p.most} liegen, nicht bei ${p.found}`,
  "cage-overlap": (p) => `${p.cell} liegt in zwei Käfigen`,
  "unknown-rule": (p) => `die Regel „${p.found}“ wird nicht unterstützt; es gibt ${p.known}`,
  "no-windows": (p) => `Windoku braucht ein Gitter mit 4x4, 9x9, 16x16 oder 25x25 Zellen, nicht ${p.size}x${p.size}`,
  "unknown-field": (p) =>
    `das Feld „${p.found}“ wird nicht unterstützt; ohne es würde womöglich ein anderes Rätsel gelöst`,
  "field-type": (p) => `erwartet wird ${p.expected}, nicht ${p.found}`,
  "newer-version": (p) =>
    `dieser Datensatz hat Version ${p.found}, diese Ausgabe liest bis Version ${p.newest}: Aktualisiere Ninefold`,
  "entry-on-given": (p) => `${p.cell} hat eine Vorgabe und zugleich einen anderen Eintrag`,
  "bad-option": (p) => `${p.option} kann nicht „${p.found}“ sein; möglich ist: ${p.expected}`,
};
