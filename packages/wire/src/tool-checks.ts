import type { Tool } from "@tl/core";
import { argumentsProblem } from "@tl/core/decision";
import { ALLOWANCE_MS, TimeAllowance } from "./time-allowance.js";

/** The tools, with a limit on the time that checking calls against their schemas may take in all. */
export function withTimedChecks(tools: readonly Tool[]): Tool[] {
  const allowance = new TimeAllowance(ALLOWANCE_MS);
  const tooSlow = { problem: `it takes more than ${ALLOWANCE_MS} ms to check` };
  return tools.map((tool) => ({
    ...tool,
    check: (args) => (allowance.run(() => ({ problem: argumentsProblem(tool, args) })) ?? tooSlow).problem,
  }));
}
