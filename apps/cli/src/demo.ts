import { resolveLoop } from "@tl/config/app";
import { createLoop } from "@tl/core";
import { mock } from "@tl/core/mock";
import type { Run } from "./commands.js";
import { addOutputFlags, type OutputFlags } from "./solve/flags.js";
import { createLog } from "./log.js";
import { watch } from "./solve/watch.js";

const PUZZLE =
  "A ferry leaves the pier at 09:00 doing 18 km/h. At 09:40 a launch sets off after it at 30 km/h. " +
  "How many kilometres from the pier does it catch up?";
const ANSWER = "30";

export const run: Run = async (command, argv) => {
  const flags = addOutputFlags(command).parse(argv, { from: "user" }).opts<OutputFlags>();
  const log = createLog(flags.quiet);
  const config = {
    // The delay is there only to make the progress visible.
    model: mock({ skill: 0.7, answers: { [PUZZLE]: ANSWER }, latencyMs: process.stderr.isTTY ? 250 : 0 }),
    strategies: ["direct", "cot", "decomposition", "self-consistency", "tot"],
    critic: { always: true },
    budget: { maxTokens: 50_000, maxSeconds: 60, maxCostUsd: 0.5 },
  };
  const loop = createLoop((await resolveLoop({}, { config })).options);
  log.info("Five strategies and a critic, on a simulated model that is right 70% of the time.");
  log.info(`\n${PUZZLE}\n`);
  const code = await watch({ solve: (watching) => loop.solve(PUZZLE, watching) }, flags, log);
  log.info('\nFor a real answer, run tl "your question", or in a clone npm start -- "your question".');
  return code;
};
