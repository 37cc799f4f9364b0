// Builds every published package. One process for them all is far quicker than one each.
import { join } from "node:path";
import { build } from "tsup";
import { published, root } from "./workspace.js";

for (const folder of published) {
  // tsup finds a package's entry points and dependencies from the working directory.
  process.chdir(folder);
  await build({
    config: join(root, "tsup.config.ts"),
    silent: true,
    esbuildOptions: (options) => void (options.absWorkingDir = folder),
  });
}
