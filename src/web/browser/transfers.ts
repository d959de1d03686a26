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

/** With `image/*`, a phone offers its camera as well as its pictures. */
export function chooseFile(accept = ""): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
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
