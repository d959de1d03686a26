/** Simpler techniques cannot finish it, and an X-Wing can. */
export const NEEDS_X_WING = "..2..3...94.......6.....283.5.2...9..6.8.5.21..7.6...4...9...6.4...269.........5.";

/** It takes wings and several kinds of chain. */
export const NEEDS_CHAINS = "..2....4.......1.5.7..9..8........9..69.45.2..8.1.....5....43......2.91.7.63.....";
