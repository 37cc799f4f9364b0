import { createLoop, defineStrategy, field, ModelError, type LoopOptions, type Trace } from "@tl/core";
import { mock } from "@tl/core/mock";
import { scripted } from "@tl/core/testing";
import { direct } from "@tl/strategy-direct";

/** For tests: a solve with a retry, a thought graph and a critic, with `text` wherever a user or model can write. */
export async function sampleTrace(text = "plain", options: Partial<LoopOptions> = {}): Promise<Trace> {
  const search = defineStrategy({
    name: "search",
    async run(ctx) {
      const reply = await ctx.ask({ prompt: "Search.", reply: { answer: field.answer() } });
      ctx.note({ id: "root", text: "start" });
      ctx.note({ id: "__proto__", text: `weak ${text}`, parents: ["root"], score: 0.25 });
      ctx.note({ id: text, text: "strong", parents: ["root"], score: 0.9 });
      ctx.note({ id: "merged", text: "both", parents: [text, "root", "unknown"], status: "final" });
      ctx.note({ id: "__proto__", status: "pruned" });
      return reply;
    },
  });
  const busy = scripted(() => new ModelError(`Busy ${text}`, { code: "server", billed: false }), { id: "busy" });
  const loop = createLoop({
    model: scripted(() => `\nSee ${text}`),
    strategies: [direct().with({ model: busy }), search()],
    critic: { model: mock(), always: true },
    retry: { attempts: 2, baseDelayMs: 0 },
    budget: { maxTokens: 20_000, maxCalls: 10 },
    ...options,
  });
  return (await loop.solve(`Explain ${text}`)).trace;
}
