export const QUIET = Symbol("quiet");

/** Settles as `pending` does, or with QUIET if that takes too long. */
export async function orQuiet<T>(pending: Promise<T>, milliseconds: number): Promise<T | typeof QUIET> {
  let timer: NodeJS.Timeout | undefined;
  const quiet = new Promise<typeof QUIET>((resolve) => {
    timer = setTimeout(resolve, milliseconds, QUIET);
  });
  return Promise.race([pending, quiet]).finally(() => clearTimeout(timer));
}
