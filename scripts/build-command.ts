import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "esbuild";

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

/** Bundles the command and its worker into one CommonJS file each, which Node starts sooner than modules. */
export async function buildCommand(): Promise<void> {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  const { metafile } = await build({
    entryPoints: ["src/cli/main.ts", "src/cli/worker.ts"],
    outdir: "dist/cli",
    bundle: true,
    platform: "node",
    format: "cjs",
    target: "node20",
    minify: true,
    define: { NINEFOLD_VERSION: JSON.stringify(version) },
    plugins: [heavyEntriesStayOutside],
    metafile: true,
    logLevel: "warning",
  });
  writeFileSync("dist/cli/package.json", '{ "type": "commonjs" }\n');
  writeFileSync("dist/cli/LICENSES.txt", licencesOf(Object.keys(metafile.inputs)));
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
