import type { Command } from "commander";

/** `command` is named and reports errors in our way. `run` adds its flags, parses `argv` and returns the exit code. */
export type Run = (command: Command, argv: readonly string[]) => Promise<number>;

interface Subcommand {
  usage: string;
  summary: string;
  /** Nothing loads before it is needed, which keeps `tl --help` quick. */
  load: () => Promise<{ run: Run }>;
}

export const SOLVE: Subcommand = {
  usage: "solve <question | ->",
  summary: "answer a question (the default command)",
  load: () => import("./solve/command.js"),
};

export const COMMANDS: ReadonlyMap<string, Subcommand> = new Map(
  Object.entries<Subcommand>({
    solve: SOLVE,
    demo: { usage: "demo", summary: "watch the whole loop on a simulated model", load: () => import("./demo.js") },
    strategies: {
      usage: "strategies [name]",
      summary: "list the strategies, or show one's flags",
      load: () => import("./strategies.js"),
    },
    trace: {
      usage: "trace <file>",
      summary: "show a stored trace, as a tree or a web page",
      load: () => import("./trace/command.js"),
    },
    serve: {
      usage: "serve",
      summary: "answer OpenAI and Anthropic clients over HTTP",
      load: () => import("./serve/command.js"),
    },
    batch: {
      usage: "batch <file>",
      summary: "answer every row of a file",
      load: () => import("./batch/command.js"),
    },
    worker: {
      usage: "worker",
      summary: "answer a batch's rows from a Redis queue",
      load: () => import("./worker/command.js"),
    },
    new: {
      usage: "new strategy <name>",
      summary: "start a strategy package of your own",
      load: () => import("./new/command.js"),
    },
  }),
);
