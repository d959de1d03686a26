import type { Puzzle } from "../../index.ts";
import { fragmentOf } from "../model/links.ts";
import { openLink } from "../state/opening.ts";

/** Opens the puzzle in the address, now and whenever it changes. */
export function followAddress(): void {
  const open = (): void => {
    // Left in the address, the link would open again on a reload, in place of whatever came after it.
    if (openLink(location.hash)) history.replaceState(null, "", location.pathname + location.search);
  };
  open();
  addEventListener("hashchange", open);
}

export function linkTo(puzzle: Puzzle): string {
  return new URL(fragmentOf(puzzle), location.href).href;
}
