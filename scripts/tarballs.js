// `npm run tarballs [-- FOLDER]`: packs every published package, as tl-core.tgz and so on.
import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { manifestOf, published, root } from "./workspace.js";

const folder = process.argv[2] ? resolve(process.env.INIT_CWD ?? ".", process.argv[2]) : join(root, "tarballs");
const pnpm = join(root, "node_modules/pnpm/bin/pnpm.cjs");
const filters = published.flatMap((each) => ["--filter", manifestOf(each).name]);
// The declarations are written already, so core's prepack script has nothing to add.
execFileSync(
  process.execPath,
  [pnpm, "--config.ignore-scripts=true", ...filters, "pack", "--out", join(folder, "%s.tgz")],
  {
    cwd: root,
    stdio: ["ignore", "pipe", "inherit"],
  },
);
console.log(`The tarballs are in ${folder}`);
