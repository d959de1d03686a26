/** Files that are known by their first bytes. */

import type { NinefoldError } from "../../board/error.ts";
import { formatError } from "../errors.ts";

const SIGNATURE_LENGTH = 12;

/** The names of a zip file's first members tell a workbook from a text. */
const ZIP_HEAD_LENGTH = 4096;

const OTHER_IMAGES = {
  HEIC: /^.{4}ftyp(he|mif|msf)/s,
  AVIF: /^.{4}ftypavi/s,
  GIF: /^GIF8[79]a/,
  TIFF: /^(II\*|MM.\*)\W/s,
  BMP: /^BM.{4}\p{Cc}{4}/su,
};

const PAGED_DOCUMENTS = { PDF: /^%PDF-/, RTF: /^\{\\rtf/, Word: /^PK.*word\//s, OpenDocument: /^PK.*opendocument/s };

const ARCHIVES = {
  zip: /^PK[^ -~\s]{2}/,
  gzip: /^\p{Cc}\x8b/u,
  bzip2: /^BZh\d1AY/,
  xz: /^\xfd7zXZ/,
  zstd: /^\(\xb5\/\xfd/,
  "7z": /^7z\xbc\xaf/,
  RAR: /^Rar!/,
};

function startOf(bytes: Uint8Array, length = SIGNATURE_LENGTH): string {
  return String.fromCharCode(...bytes.subarray(0, length));
}

/** Whether a file is a JPEG, PNG or WebP image, which the scanner reads. It needs the first 12 bytes. */
export function isImage(firstBytes: Uint8Array): boolean {
  return /^(\xff\xd8\xff|\x89PNG|RIFF.{4}WEBP)/s.test(startOf(firstBytes));
}

/** How many bytes it takes to tell what a file is, given those that have come so far. */
export function headLength(head: Uint8Array): number {
  return ARCHIVES.zip.test(startOf(head)) ? ZIP_HEAD_LENGTH : SIGNATURE_LENGTH;
}

/** What to tell the owner of a file that we know but cannot read. */
export function binaryError(head: Uint8Array): NinefoldError | undefined {
  const start = startOf(head, headLength(head));
  // Most input is plain text, which need not pay for compiling the signatures.
  if (/^[\d.\s]*$/.test(start)) return undefined;
  const among = (formats: Record<string, RegExp>): string | undefined =>
    Object.keys(formats).find((format) => formats[format].test(start));

  if (isImage(head)) return formatError("image", {});
  if (/^PK.*(xl\/|opendocument\.spreadsheet)/s.test(start)) return formatError("workbook", {});
  if (start.startsWith("\xd0\xcf\x11\xe0")) return formatError("office-file", {});
  const [image, paged, archive] = [OTHER_IMAGES, PAGED_DOCUMENTS, ARCHIVES].map(among);
  if (image) return formatError("image-format", { format: image });
  if (paged) return formatError("paged-document", { format: paged });
  return archive ? formatError("archive", { format: archive }) : undefined;
}
