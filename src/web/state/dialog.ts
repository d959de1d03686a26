import { signal } from "@preact/signals";

export type DialogName = "menu" | "open" | "choose" | "generate" | "shape" | "rating";

export const dialog = signal<DialogName | undefined>();

export function showDialog(name: DialogName): void {
  dialog.value = name;
}

export function closeDialog(): void {
  dialog.value = undefined;
}
