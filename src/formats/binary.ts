/** Files that are known by their first bytes. */

export const SIGNATURE_LENGTH = 12;

function startOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, SIGNATURE_LENGTH));
}

/** Whether a file is a JPEG, PNG or WebP image, which the scanner reads. It needs the first 12 bytes. */
export function isImage(firstBytes: Uint8Array): boolean {
  return /^(\xff\xd8\xff|\x89PNG|RIFF.{4}WEBP)/s.test(startOf(firstBytes));
}
