/** What comes in by paste, drop or file, and what goes out by the clipboard. */

import { tell, warn } from "../state/notice.ts";
import { openFile, openText } from "../state/opening.ts";

export function acceptPastesAndDrops(): void {
  const accept = (event: Event, data: DataTransfer | null): void => {
    const [file] = data?.files ?? [];
    const text = data?.getData("text/plain") ?? "";
    const isForField = event.target instanceof HTMLTextAreaElement;
    if (file === undefined && (isForField || text === "")) return;
    event.preventDefault();
    // A spreadsheet copies its cells both as text and as a picture. A copied file comes with its name or address.
    if (file && !text.includes("\t")) openFile(file);
    else openText(text);
  };
  addEventListener("paste", (event) => accept(event, event.clipboardData));
  addEventListener("drop", (event) => accept(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}

const SOURCES = {
  file: {},
  picture: { accept: "image/*" },
  // Not every phone offers its camera among its pictures.
  camera: { accept: "image/*", capture: "environment" },
};

export function chooseFile(source: keyof typeof SOURCES): void {
  const input = document.createElement("input");
  for (const [name, value] of Object.entries({ type: "file", ...SOURCES[source] })) input.setAttribute(name, value);
  input.addEventListener("change", () => {
    if (input.files?.[0]) openFile(input.files[0]);
  });
  input.click();
}

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    tell((phrases) => phrases.notices.copied);
  } catch {
    // Without a clipboard, as on plain HTTP, the text is shown for copying by hand.
    warn(() => text);
  }
}
