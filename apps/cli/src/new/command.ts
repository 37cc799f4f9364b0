import { UsageError } from "@tl/core";
import { Argument } from "commander";
import type { Run } from "../commands.js";
import { EXIT } from "../exit-code.js";
import { print } from "../terminal.js";
import { scaffold, strategyName } from "./scaffold.js";

export const run: Run = async (command, argv) => {
  command
    .addArgument(new Argument("<kind>", "what to write").choices(["strategy"]))
    .argument("<name>", "lower case with hyphens; the folder and the package are tl-strategy-<name>")
    .parse(argv, { from: "user" });
  const name = strategyName(command.args[1] ?? "");
  const folder = await scaffold(name).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall ? new UsageError(`Cannot write the package: ${error.message}. Try another folder.`) : error;
  });
  print(`Wrote ${folder}. The strategy is in src/index.ts. Next:

  cd ${folder}
  npm install
  npm test
  tl "What is 6 times 7?" --model mock --strategy ./dist/index.js`);
  return EXIT.ok;
};
