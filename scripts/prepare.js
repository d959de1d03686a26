// npm runs this in a checkout. A global install from a git URL comes without the development tools, so they are
// installed here where they are missing. It is plain JavaScript because it runs before they exist.

import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

// The outer npm passes its flags down, and `--global` or `--dry-run` would misdirect the inner one.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_(global|location|prefix|dry_run)$/i.test(name)),
);
const options = { env, stdio: ["ignore", 2, 2] };

if (!existsSync("node_modules/assemblyscript")) execSync("npm ci --include=dev --ignore-scripts", options);
execSync("npm run --silent build", options);
