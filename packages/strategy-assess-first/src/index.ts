import { defineStrategy, field, strategyOption, type Context, type Failure } from "@tl/core";
import { z } from "zod";
import { looksHard } from "./heuristic.js";

const options = z.object({
  hard: strategyOption().describe("The strategy for hard questions"),
  easy: strategyOption().optional().describe("The strategy for easy questions (default: one direct call)"),
  heuristic: z.boolean().default(true).describe("Send plainly hard questions on without asking the assessor"),
  isHard: z
    .custom<(question: string) => boolean | Promise<boolean>>(
      (value) => typeof value === "function",
      "expected a function",
    )
    .optional()
    .describe("Replaces the built-in heuristic"),
});

const prompts = {
  assess:
    "Do not answer the question. Say how difficult it is: easy if it can be answered at once, hard if it takes several steps or careful thought.",
  oneshot: "Answer directly.",
};

type Ctx = Context<z.output<typeof options>, keyof typeof prompts, "assess" | "oneshot">;

interface Route {
  to: "easy" | "hard";
  why: string;
}

async function heuristicFires(ctx: Ctx): Promise<boolean> {
  const { heuristic, isHard } = ctx.options;
  if (!heuristic) return false;
  // A hook's failure is in the trace, and the assessor can still decide.
  return isHard ? ctx.step("isHard", () => isHard(ctx.question)).catch(() => false) : looksHard(ctx.question);
}

async function route(ctx: Ctx): Promise<Route> {
  if ((await ctx.remaining()).maxCalls === 1) return { to: "easy", why: "Only one call is left." };
  if (await heuristicFires(ctx)) return { to: "hard", why: "The heuristic fired." };
  try {
    const { difficulty } = await ctx.ask({
      role: "assess",
      prompt: ctx.prompts.assess,
      reply: { difficulty: field.choice(["easy", "hard"]) },
    });
    return { to: difficulty, why: `The assessor said ${difficulty}.` };
  } catch (error) {
    const { code } = error as Partial<Failure>;
    if (code === undefined || ["refusal", "aborted", "cancelled"].includes(code)) throw error;
    // An assessor that cannot say "easy" has met something hard; one that is down is no reason to spend more.
    if (code === "unreadable" || code === "cut-off") return { to: "hard", why: "The assessor gave no verdict." };
    return { to: "easy", why: `The assessor failed: ${code}.` };
  }
}

/** Runs `hard` only on questions that a local heuristic or a small model finds hard. The rest get one direct call. */
export const assessFirst = defineStrategy({
  name: "assess-first",
  description: "Sends hard questions to another strategy, and answers the rest in one call.",
  options,
  roles: { assess: { temperature: 0.1, maxOutputTokens: 32 }, oneshot: { temperature: 0.2, maxOutputTokens: 512 } },
  prompts,
  async run(ctx) {
    const { to, why } = await route(ctx);
    ctx.note({ id: "route", text: why, status: to });
    const strategy = ctx.options[to];
    if (strategy) return ctx.attempt(strategy);
    return ctx.ask({ role: "oneshot", prompt: ctx.prompts.oneshot, reply: { answer: field.answer() } });
  },
});

export default assessFirst;
