import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * @typedef {Record<string, string>} Ranges
 * @typedef {{ name: string, version: string, private?: boolean, packageManager?: string, scripts?: Ranges,
 *   exports: Record<string, Record<string, string>>, dependencies?: Ranges, peerDependencies?: Ranges }} Manifest
 */

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @type {(folder: string) => Manifest} */
export const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** The folders of the packages and apps that are published. */
export const published = ["packages", "apps"]
  .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
  .filter((folder) => existsSync(join(folder, "package.json")) && !manifestOf(folder).private);

/** @type {(folder: string) => { specifier: string, source: string, built: string, types: string }[]} */
export const entryPointsOf = (folder) => {
  const { name, exports } = manifestOf(folder);
  return Object.entries(exports).map(([path, target]) => ({
    specifier: name + path.slice(1),
    source: join(folder, target["@tl/source"]),
    built: join(folder, target.default),
    types: join(folder, target.types),
  }));
};
