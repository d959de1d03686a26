/**
 * Keeps what `solve` seldom needs out of the command's start-up. In the bundle, each listed module is replaced by
 * functions of the same names that load a second bundle when first called. The source stays plain and synchronous.
 */

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin } from "esbuild";

/** Each exports only functions and types. */
const OWN_MODULES = "candidates check convert errors explain generate hint rate terminal walkthrough words"
  .split(" ")
  .map((name) => `./src/api/${name}.ts`)
  .concat("./src/formats/csv.ts");

/** Packages, with the classes that are used of them. */
const PACKAGES: Record<string, string[]> = { htmlparser2: ["Parser"] };

export const DEFERRED_BUNDLE = "deferred.js";

export function deferredSource(): string {
  const packages = Object.entries(PACKAGES).map(([name, used]) => `export { ${used.join(", ")} } from "${name}";`);
  return [...OWN_MODULES.map((path) => `export * from "${path}";`), ...packages].join("\n");
}

function standIns(names: readonly string[]): { contents: string } {
  const standIn = (name: string): string => `export function ${name}(...args) {
    const real = require("./${DEFERRED_BUNDLE}").${name};
    return new.target ? new real(...args) : real(...args);
  }`;
  return { contents: names.map(standIn).join("\n") };
}

export const deferModules: Plugin = {
  name: "defer-modules",
  setup(bundler) {
    const paths = OWN_MODULES.map((path) => resolve(path));
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      if (!paths.includes(path)) return undefined;
      const exported = readFileSync(path, "utf8").matchAll(/^export function (\w+)/gm);
      return standIns([...exported].map(([, name]) => name));
    });
    bundler.onResolve({ filter: /^[\w.]/ }, ({ path }) => {
      if (path === `./${DEFERRED_BUNDLE}`) return { path, external: true };
      return Object.hasOwn(PACKAGES, path) ? { path, namespace: "deferred" } : undefined;
    });
    bundler.onLoad({ filter: /./, namespace: "deferred" }, ({ path }) => standIns(PACKAGES[path]));
  },
};
