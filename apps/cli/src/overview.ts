import { addLoopFlags, MORE_FLAGS } from "@tl/flags";
import { Command } from "commander";
import { COMMANDS } from "./commands.js";
import { addOutputFlags, addReplayFlag } from "./solve/flags.js";

/** The one screen of `tl --help`. */
export function overview(): string {
  const { options } = addReplayFlag(addOutputFlags(addLoopFlags(new Command())));
  const flags = options.filter(({ helpGroupHeading }) => helpGroupHeading !== MORE_FLAGS);
  const row = (term: string, text: string): string => `  ${term.padEnd(22)} ${text}`;
  return [
    'Usage: tl "question" [flags]',
    "",
    ...[...COMMANDS.values()].map(({ usage, summary }) => row(usage, summary)),
    "",
    ...flags.map((option) => row(option.flags, option.description)),
    "For every flag of a command: tl solve --help, tl serve --help, and so on.",
  ].join("\n");
}
