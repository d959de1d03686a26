/** Rated 9.1: it needs chains and forcing chains, and yet is explained quickly. */
export const FORCING = "1..34...8...7...1..9..56........3...7..8.....284.6.....1...5.4....2..3.9.5....2..";
