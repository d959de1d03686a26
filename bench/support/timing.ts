/** Timings that can be compared: contenders take turns, so that a busy machine slows them alike. */

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

/** The value that a `share` of the values do not exceed, between the two nearest where it falls between them. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = share * (sorted.length - 1);
  const below = sorted[Math.floor(place)];
  return below + (sorted[Math.ceil(place)] - below) * (place % 1);
}

/** The wall time of `work`, in seconds. */
export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** Runs each contender, which returns its own time, once a round. Gives the median time of each. */
export function alternate(rounds: number, contenders: readonly (() => number)[]): number[] {
  const times = contenders.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, contender] of contenders.entries()) times[index].push(contender());
  }
  return times.map(median);
}
