import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "esbuild";
import { DEFERRED_BUNDLE, deferModules, deferredSource } from "./defer-modules.ts";

/** The scanner and the printer are heavy, so the command loads them from the library, and only when needed. */
const heavyEntriesStayOutside: Plugin = {
  name: "heavy-entries-stay-outside",
  setup(bundler) {
    bundler.onResolve({ filter: /entries\/(scan|print)[\w-]*\.ts$/ }, ({ path }) => ({
      path: path.replace(/.*\/([\w-]+)\.ts$/, "../entries/$1.js"),
      external: true,
    }));
  },
};

/** Commander loads it for subcommands that are programs of their own. There are none, and loading it takes 5 ms. */
const commanderSpawnsNothing: Plugin = {
  name: "commander-spawns-nothing",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ importer, path }) =>
      /commander/.test(importer) ? { path, namespace: "empty" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: "" }));
  },
};

/** Bundles the command and its worker as CommonJS, which Node starts sooner than modules. */
export async function buildCommand(): Promise<void> {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  const shared = {
    bundle: true,
    platform: "node",
    format: "cjs",
    target: "node20",
    minify: true,
    metafile: true,
    logLevel: "warning",
  } as const;
  const bundles = await Promise.all([
    build({
      ...shared,
      entryPoints: ["src/cli/main.ts", "src/cli/worker.ts"],
      outdir: "dist/cli",
      define: { NINEFOLD_VERSION: JSON.stringify(version) },
      plugins: [heavyEntriesStayOutside, commanderSpawnsNothing, deferModules],
    }),
    build({
      ...shared,
      stdin: { contents: deferredSource(), resolveDir: "." },
      outfile: `dist/cli/${DEFERRED_BUNDLE}`,
    }),
  ]);
  writeFileSync("dist/cli/package.json", '{ "type": "commonjs" }\n');
  writeFileSync("dist/cli/LICENSES.txt", licencesOf(bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs))));
}

/** The licences of the packages that these bundled files came from. */
function licencesOf(files: readonly string[]): string {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  return [...folders]
    .map((folder) => {
      const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
      const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
      return `${name} ${version}\n\n${file ? readFileSync(join(folder, file), "utf8") : license}`;
    })
    .join("\n\n");
}
