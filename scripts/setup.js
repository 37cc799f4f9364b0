// Installs and builds the workspace, doing neither unless something changed. It needs only Node and npm.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const at = (...parts) => join(root, ...parts);

function run(command) {
  const PATH = at("node_modules", ".bin") + delimiter + process.env.PATH;
  const env = { ...process.env, PATH, TURBO_TELEMETRY_DISABLED: "1" };
  try {
    // Its output goes to stderr, since stdout is for the answer.
    execSync(command, { cwd: root, env, stdio: ["ignore", process.stderr, process.stderr] });
  } catch {
    console.error(`Setup failed at: ${command}`);
    process.exit(1);
  }
}

function unlessFresh(name, paths, command) {
  const stamp = at("node_modules", `.tl-${name}`);
  const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
  if (existsSync(stamp) && paths.every((path) => changedAt(path) <= changedAt(stamp))) return;
  run(command);
  writeFileSync(stamp, "");
}

const packages = ["packages", "apps"]
  .flatMap((group) => readdirSync(at(group)).map((name) => at(group, name)))
  .filter((folder) => existsSync(join(folder, "package.json")));
const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
const buildInputs = (folder) => {
  const source = join(folder, "src");
  const files = readdirSync(source, { recursive: true }).map((file) => join(source, file));
  return [join(folder, "package.json"), join(folder, "dist"), source, ...files];
};

const { packageManager } = manifestOf(root);
unlessFresh(
  "installed",
  [at("pnpm-lock.yaml")],
  `npx -y ${packageManager} install --frozen-lockfile --config.confirmModulesPurge=false`,
);
unlessFresh(
  "built",
  [
    at("tsup.config.ts"),
    at("pnpm-lock.yaml"),
    ...packages.filter((folder) => manifestOf(folder).scripts?.build).flatMap(buildInputs),
  ],
  "turbo run build --output-logs=errors-only",
);
