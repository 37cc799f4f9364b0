import { field } from "@tl/core";
import { show, stepsOf, type Chain } from "./chain.js";
import type { Ctx } from "./settings.js";

async function scoreEach(ctx: Ctx, chains: readonly Chain[]): Promise<void> {
  await ctx.map(chains, async (chain, ctx) => {
    const reply = await ctx.tryAsk({
      role: "score",
      prompt: ctx.prompts.score,
      values: { steps: show(chain) },
      reply: { score: field.score({ about: chain.answer }) },
    });
    chain.score = reply && reply.score / 10;
  });
}

async function vote(ctx: Ctx, chains: readonly Chain[]): Promise<void> {
  if (chains.length < 2) return;
  const { votes } = ctx.options;
  const labels = chains.map((_, i) => String(i + 1));
  // Each ballot starts at a different chain, so that a liking for the first place cannot decide.
  const ballots = Array.from({ length: votes }, (_, i) => {
    const start = Math.floor((i * chains.length) / votes);
    return [...chains.slice(start), ...chains.slice(0, start)];
  });
  const picks = await ctx.map(ballots, async (ballot, ctx) => {
    const reply = await ctx.tryAsk({
      role: "score",
      prompt: ctx.prompts.vote,
      values: { candidates: ballot.map((chain, i) => `Attempt ${i + 1}:\n${show(chain)}`).join("\n\n") },
      reply: { bestAttempt: field.choice(labels) },
    });
    return reply && ballot[labels.indexOf(reply.bestAttempt)];
  });
  if (!picks.some(Boolean)) return;
  for (const chain of chains) chain.score = picks.filter((pick) => pick === chain).length / votes;
}

async function verify(ctx: Ctx, chains: readonly Chain[]): Promise<void> {
  await ctx.map(chains, async (chain, ctx) => {
    if (chain.answer === undefined) return;
    chain.passed = (await ctx.verify({ answer: chain.answer, reasoning: stepsOf(chain) }))?.pass;
    if (chain.passed === undefined) return;
    chain.score = Number(chain.passed);
    ctx.note({ id: chain.id, score: chain.score });
  });
}

/** Sets the scores of one level. The caller's verifier goes first, as no call is needed for a chain that it decides. */
export async function evaluate(ctx: Ctx, fresh: readonly Chain[], carried: readonly Chain[]): Promise<void> {
  if (ctx.hasVerifier) await verify(ctx, fresh);
  if (ctx.options.earlyExit && fresh.some(({ passed }) => passed)) return;
  const voting = ctx.options.evaluate === "vote";
  // Shares of a vote compare only within it, so chains from earlier levels stand again.
  const chains = (voting ? [...carried, ...fresh] : fresh).filter(({ passed }) => passed === undefined);
  await (voting ? vote : scoreEach)(ctx, chains);
  for (const { id, score } of chains) ctx.note({ id, score });
}
