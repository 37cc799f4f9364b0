// Installs and builds the workspace, doing neither unless something changed. It needs only Node and npm.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { entryPointsOf, manifestOf, published, root } from "./workspace.js";

const at = (...parts) => join(root, ...parts);

function run(command) {
  const PATH = at("node_modules", ".bin") + delimiter + process.env.PATH;
  // Under `npm run -s`, pnpm would not even say why it failed.
  const env = { ...process.env, PATH, npm_config_loglevel: undefined };
  try {
    // Its output goes to stderr, since stdout is for the answer.
    execSync(command, { cwd: root, env, stdio: ["ignore", process.stderr, process.stderr] });
  } catch {
    console.error(`Setup failed at: ${command}`);
    process.exit(1);
  }
}

const stampOf = (name) => at("node_modules", `.tl-${name}`);

function unlessFresh(name, paths, command) {
  const stamp = stampOf(name);
  const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
  if (existsSync(stamp) && paths.every((path) => changedAt(path) <= changedAt(stamp))) return;
  run(command);
  writeFileSync(stamp, "");
}

const buildInputs = (folder) => {
  const source = join(folder, "src");
  const files = readdirSync(source, { recursive: true }).map((file) => join(source, file));
  // The declarations come later, and change the time of dist itself. A missing file counts as changed.
  return [join(folder, "package.json"), entryPointsOf(folder)[0].built, source, ...files];
};

const { packageManager } = manifestOf(root);
const install = `npx -y ${packageManager} install --frozen-lockfile --config.confirmModulesPurge=false`;
unlessFresh("installed", [at("pnpm-lock.yaml")], `${install} --filter "!@tl/checks"`);
// The tools in scripts/checks are large, and neither `npm start` nor `npm test` needs them.
if (process.argv[2] === "--checks") {
  unlessFresh("checks", [at("pnpm-lock.yaml")], install);
}
const inputs = [at("tsup.config.ts"), at("pnpm-lock.yaml"), ...published.flatMap(buildInputs)];
unlessFresh("built", inputs, "node scripts/build.js");
if (process.argv[2] === "--checks" || process.argv[2] === "--types") {
  unlessFresh("typed", [stampOf("built")], "node scripts/declarations.js");
}
