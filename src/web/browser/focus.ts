/** Puts the keyboard's focus on the chosen cell. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>("[role=gridcell][tabindex='0']")?.focus();
}
