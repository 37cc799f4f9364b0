import { exec } from "node:child_process";
import { existsSync } from "node:fs";
import { copyFile, mkdir, readdir, rename } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { UsageError } from "@tl/core";

/** The install from git is one bundle with no core package to pack, so it comes with the tarball. */
const BUNDLED = new URL("tl-core.tgz", import.meta.url);

/** Writes a tarball of the core that this `tl` runs on, so that installing a new package asks no registry for it. */
export async function vendorCore(tarball: string): Promise<void> {
  const vendor = resolve(dirname(tarball));
  await mkdir(vendor);
  if (existsSync(BUNDLED)) return copyFile(BUNDLED, tarball);

  const cwd = join(createRequire(import.meta.url).resolve("@tl/core"), "..", "..");
  const env = { ...process.env, npm_config_pack_destination: vendor };
  // In a clone, core's prepack script writes its declarations.
  await promisify(exec)("npm pack --ignore-scripts=false", { cwd, env }).catch((cause: unknown) => {
    throw new UsageError(`Cannot pack @tl/core for the new package. Run "npm pack" in ${cwd} to see why.`, { cause });
  });
  const [packed = ""] = await readdir(vendor);
  await rename(join(vendor, packed), tarball);
}
