import { defineStrategy, field, UsageError, type Context, type Draft } from "@tl/core";
import { z } from "zod";

/** Answers a sub-question from outside, such as by a search. Returning nothing leaves it to the model. */
export type Answerer = (
  subQuestion: string,
  context: { question: string; signal: AbortSignal },
) => string | undefined | Promise<string | undefined>;

const options = z.object({
  stepwise: z.boolean().default(false).describe("Ask and answer one sub-question at a time, in separate calls"),
  maxSteps: z
    .int()
    .min(1)
    .max(100)
    .default(5)
    .describe("The most sub-questions")
    .meta({ tunable: [3, 5, 8] }),
  answerer: z
    .custom<Answerer>((value) => typeof value === "function", "expected a function")
    .optional()
    .describe("Answers sub-questions in place of the model; implies stepwise"),
});

const prompts = {
  solve:
    "Break this into the few smaller questions that it needs, at most {{maxSteps}}. Work out each in turn, and end with the original question.",
  next: "Known so far:\n{{findings}}\n\nIf something is still missing, ask one smaller question. If not, give the answer.",
  followup: "Known so far:\n{{findings}}\n\nFor now, answer only this smaller question: {{subQuestion}}",
  close: "Known so far:\n{{findings}}\n\nUse this to answer the question.",
};

type Ctx = Context<z.output<typeof options>, keyof typeof prompts, "main" | "followup">;

/** Beside an answer, text with no question mark is the model's working rather than a request for more. */
function isOpen(subQuestion: string | undefined, answer: string | undefined): subQuestion is string {
  if (subQuestion === undefined || /^\W*(?:none|no)\W*$/i.test(subQuestion)) return false;
  return answer === undefined || /[?？؟]/.test(subQuestion);
}

const foundSchema = z.string().trim().nullish();

async function lookUp(ctx: Ctx, subQuestion: string, findings: string): Promise<string> {
  const { answerer } = ctx.options;
  const found =
    answerer && (await ctx.step("answerer", (signal) => answerer(subQuestion, { question: ctx.question, signal })));
  const checked = foundSchema.safeParse(found);
  if (!checked.success) throw new UsageError("The decomposition answerer must return a string, or nothing.");
  if (checked.data) return checked.data;
  const { finding } = await ctx.ask({
    role: "followup",
    prompt: ctx.prompts.followup,
    values: { findings, subQuestion },
    reply: { finding: field.text({ description: "a brief answer to it" }) },
  });
  return finding;
}

async function selfAsk(ctx: Ctx): Promise<Draft | undefined> {
  const known = new Map<string, string>();
  const findings = (): string => [...known].map((pair) => pair.join("\n")).join("\n\n") || "(nothing)";

  const stopReason = await ctx.explore(async (ctx) => {
    while (known.size < ctx.options.maxSteps) {
      const { smallerQuestion, answer } = await ctx.ask({
        prompt: ctx.prompts.next,
        values: { findings: findings() },
        reply: {
          smallerQuestion: field.text({ optional: true, description: "one question" }),
          answer: field.answer({ optional: true }),
        },
      });
      if (answer !== undefined) ctx.offer({ answer, reasoning: known.size > 0 ? findings() : "" });
      if (!isOpen(smallerQuestion, answer)) return answer === undefined ? "exhausted" : "solved";
      if (known.has(smallerQuestion)) return "stalled";
      known.set(smallerQuestion, await lookUp(ctx, smallerQuestion, findings()));
    }
    return "max-steps";
  });
  if (stopReason === "solved") return undefined;

  const { answer, reasoning } = await ctx.ask({
    prompt: ctx.prompts.close,
    values: { findings: findings() },
    reply: { reasoning: field.reasoning(), answer: field.answer() },
  });
  return { answer, reasoning: known.size > 0 ? `${findings()}\n\n${reasoning}`.trim() : reasoning };
}

/** Self-Ask (Press et al., arXiv:2210.03350): up to 5 sub-questions, in one call or, if `stepwise`, 2k + 1 calls. */
export const decomposition = defineStrategy({
  name: "decomposition",
  description: "Splits the question into sub-questions, answers them and combines the answers.",
  options,
  roles: { main: { temperature: 0.3, maxOutputTokens: 1500 }, followup: { temperature: 0.2, maxOutputTokens: 300 } },
  prompts,
  run(ctx) {
    const { stepwise, answerer, maxSteps } = ctx.options;
    if (stepwise || answerer) return selfAsk(ctx);
    return ctx.ask({
      prompt: ctx.prompts.solve,
      values: { maxSteps },
      reply: {
        reasoning: field.reasoning({ description: "the smaller questions, each with its result" }),
        answer: field.answer(),
      },
    });
  },
});

export default decomposition;
