// Compares each entry point's exports with its report in the package's api/ folder. With --update, rewrites the reports.
// Usage: npm run api -- [PACKAGE...], such as core or @tl/eval. Default: all.
import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from "@microsoft/api-extractor";
import { entryPointsOf, manifestOf, published, root } from "../workspace.js";
import { scratch } from "./sandbox.js";

const update = process.argv.includes("--update");
const reportTempFolder = scratch();

function folderOf(name: string): string {
  const folder = published.find(
    (each) => [name, `@tl/${name}`].includes(manifestOf(each).name) || each === resolve(root, name),
  );
  if (folder) return folder;
  console.error(`There is no package "${name}". Choose from ${published.map((each) => basename(each)).join(", ")}.`);
  process.exit(2);
}
const named = process.argv.slice(2).filter((arg) => arg !== "--update");
const folders = named.length > 0 ? named.map(folderOf) : published;

const entries = folders.flatMap((folder) => entryPointsOf(folder).map((entry) => ({ ...entry, folder })));
const configs = entries.map(({ folder, specifier, types }) =>
  ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, "package.json"),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: types,
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: {
          compilerOptions: {
            module: "NodeNext",
            target: "ES2023",
            strict: true,
            skipLibCheck: true,
            types: ["node"],
            typeRoots: [join(root, "node_modules/@types")],
          },
          files: [types],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: specifier.replace("@tl/", "").replace("/", "-"),
        reportFolder: join(folder, "api"),
        reportTempFolder,
        // A type that is not exported is still a promise if an export mentions it.
        includeForgottenExports: true,
      },
      messages: {
        extractorMessageReporting: { default: { logLevel: ExtractorLogLevel.None } },
        tsdocMessageReporting: { default: { logLevel: ExtractorLogLevel.None } },
        compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } },
      },
    },
  }),
);

for (const folder of update ? folders : []) {
  rmSync(join(folder, "api"), { recursive: true, force: true });
  mkdirSync(join(folder, "api"));
}
const compilerState = CompilerState.create(configs[0] as ExtractorConfig, {
  additionalEntryPoints: entries.map(({ types }) => types),
});
const changed = configs.filter(
  (config) =>
    !Extractor.invoke(config, {
      compilerState,
      localBuild: update,
      printApiReportDiff: !update,
      messageCallback: (message) =>
        (message.handled = /preamble|version-notice|report-(created|not-copied)/.test(message.messageId)),
    }).succeeded,
);

const expected = new Set(configs.map(({ reportFilePath }) => reportFilePath));
const orphans = folders
  .map((folder) => join(folder, "api"))
  .filter((folder) => existsSync(folder))
  .flatMap((folder) => readdirSync(folder).map((file) => join(folder, file)))
  .filter((file) => !expected.has(file));
const stale = [...changed.map(({ reportFilePath }) => reportFilePath), ...orphans];
if (stale.length > 0) {
  console.error(`The public API differs from ${stale.map((file) => relative(root, file)).join(", ")}.`);
  console.error('If that is meant, run "npm run api" and add a changeset.');
  process.exitCode = 1;
} else console.log(`${configs.length} API reports ${update ? "written" : "match"}.`);
