/** The path of every field and item within a value, at any depth. */
export function pathsOf(value, path = []) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[...path, key], ...pathsOf(value[key], [...path, key])]);
}

export function replaced(value, [key, ...rest], replacement) {
  if (key === undefined) return replacement;
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: replaced(value[key], rest, replacement),
  });
}

/** The evidence with one small change that leaves it well formed. */
export function mutated(random, evidence, { size, cellNames, houses }) {
  const path = random.pick(pathsOf(evidence));
  const old = path.reduce((value, key) => value[key], evidence);
  const digit = random.below(size) + 1;
  const changed = () => {
    if (Array.isArray(old)) return old.toSpliced(random.below(old.length), 1);
    if (typeof old === "number") return random.pick([digit, old + 1, old - 1]);
    if (typeof old === "boolean") return !old;
    if (typeof old !== "string") return old;
    if (/^r\d/.test(old)) return old.replace(random.pick([/(?<=r)\d+/, /(?<=c)\d+/, /\d+$/]), digit);
    return /-\d+$/.test(old) ? random.pick(houses).name : old;
  };
  const next = changed();
  // Renaming a cell or digit everywhere keeps more of a pattern whole, and so gets further into the checker.
  const isRenaming = typeof old === "string" && cellNames.length < 100 && random.below(2) === 0;
  return isRenaming ? JSON.parse(JSON.stringify(evidence).replaceAll(old, next)) : replaced(evidence, path, next);
}
