import { defineStrategy, field, type Context } from "@tl/core";
import { z } from "zod";
import { endsSampling, passed, runningVote, wasDrawn, type Draw } from "./draws.js";
import { samplesToSettle } from "./stopping.js";

const options = z.object({
  samples: z
    .int()
    .min(1)
    .max(1000)
    .default(5)
    .describe("The most chains of thought to draw")
    .meta({ tunable: [1, 2, 3, 5, 10, 20, 40] }),
  stopAt: z
    .number()
    .gt(0.5)
    .max(1)
    .optional()
    .describe("Stop once the leading answer is this likely to be the commonest, such as 0.95")
    .meta({ tunable: [0.8, 0.9, 0.95] }),
  tieBreak: z
    .enum(["earliest", "shortest"])
    .optional()
    .describe("Which reply wins a tied vote (default: earliest)")
    .meta({ tunable: ["shortest"] }),
  concurrency: z
    .int()
    .min(1)
    .optional()
    .describe("The most samples to draw at once (default: no limit, or 1 with a pass-or-fail verifier)"),
});

type Sampler = Context<z.output<typeof options>, "solve", "main">;

async function drawOne(ctx: Sampler): Promise<Draw> {
  const reply = { reasoning: field.reasoning(), answer: field.answer() };
  return ctx.ask({ prompt: ctx.prompts.solve, reply }).then(
    async (draft) => ({ draft, verdict: await ctx.verify(draft) }),
    (error: Error) => ({ error }),
  );
}

/** How many samples to launch now: as many as could settle the vote, or one if that one could pass the verifier. */
function waveSize(ctx: Sampler, draws: readonly Draw[]): number {
  const { samples, stopAt, concurrency } = ctx.options;
  const left = samples - draws.length;
  const [leader = 0, runnerUp = 0] = runningVote(draws, (a, b) => ctx.same(a, b)).map(({ length }) => length);
  const wanted = stopAt === undefined ? left : samplesToSettle({ leader, runnerUp, left }, stopAt);
  const onlyScores = draws.some(({ verdict }) => verdict && verdict.pass === undefined);
  return Math.min(wanted, concurrency ?? (ctx.hasVerifier && !onlyScores ? 1 : Infinity));
}

/** A tie goes to the answer that is cast first. */
function inVotingOrder(ctx: Sampler, draws: readonly Draw[]): readonly Draw[] {
  const length = ({ draft }: Draw): number => draft?.outputTokens ?? Number.MAX_SAFE_INTEGER;
  return ctx.options.tieBreak === "shortest" ? [...draws].sort((a, b) => length(a) - length(b)) : draws;
}

function offerLeader(ctx: Sampler, draws: readonly Draw[]): void {
  const leader =
    draws.find(passed)?.draft ??
    runningVote(draws, (a, b) => ctx.same(a, b))[0]?.[0] ??
    draws.find(({ draft }) => draft)?.draft;
  const samples = draws
    .filter(wasDrawn)
    .map(({ draft, verdict }) => ({ answer: draft?.answer ?? null, outputTokens: draft?.outputTokens, ...verdict }));
  if (leader) ctx.offer({ ...leader, samples });
}

/**
 * Self-consistency (Wang et al., arXiv:2203.11171): draws 5 chains of thought at once and votes on their answers.
 * With `stopAt` it draws in waves until the vote is settled; with a verifier, until an answer passes.
 */
export const selfConsistency = defineStrategy({
  name: "self-consistency",
  description: "Self-consistency: votes over several chains of thought, and can stop once the vote is settled.",
  options,
  roles: { main: { temperature: 0.7, maxOutputTokens: 1024 } },
  prompts: { solve: "Solve this one step at a time." },
  async run(ctx) {
    const draws: Draw[] = [];
    const arrived: Draw[] = [];
    const sample = async (_: unknown, own: Sampler): Promise<Draw> => {
      const draw = await drawOne(own);
      arrived.push(draw);
      offerLeader(ctx, inVotingOrder(ctx, arrived));
      return draw;
    };

    while (!draws.some(passed) && !draws.some(endsSampling)) {
      const length = waveSize(ctx, draws);
      if (length === 0) break;
      draws.push(...(await ctx.map(Array.from({ length }), sample, { until: (wave) => wave.some(passed) })));
    }

    const drafts = inVotingOrder(ctx, draws).flatMap(({ draft }) => draft ?? []);
    const { best } = await ctx.tally(drafts, { drawn: draws.filter(wasDrawn).length });
    if (!best) throw (draws.find(endsSampling) ?? draws[0])?.error as Error;
    const stoppedEarly = draws.length < ctx.options.samples && (draws.some(passed) || !draws.some(endsSampling));
    const stopReason = draws.some(passed) ? "verified" : stoppedEarly ? "settled" : undefined;
    return { ...best, stoppedEarly, stopReason };
  },
});

export default selfConsistency;
