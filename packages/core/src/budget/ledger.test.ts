import { describe, expect, it, vi } from "vitest";
import { createLoop, defineStrategy, field, limit, type Model } from "../index.js";
import { ledgerBudget, type Ledger } from "../ledger.js";
import { scripted } from "../testing.js";

const once = defineStrategy({
  name: "once",
  run: (ctx) => ctx.ask({ prompt: "", reply: { answer: field.answer() } }),
});
const loopOn = (model: Model) => createLoop({ model, strategies: [once()] });
const four = () => scripted(() => "Answer: 4", { latencyMs: 5 });
const budgetOn = (ledger: Ledger, caps = {}) =>
  ledgerBudget(caps, ledger, () => ({ calls: 0, inputTokens: 0, outputTokens: 0, costUsd: 0 }));

/** Allows `calls` in all and `atOnce` leases at a time. */
function counting(calls: number, atOnce = Infinity) {
  const count = { spent: 0, held: 0 };
  const ledger: Ledger = {
    async reserve() {
      if (count.spent >= calls) return { code: "shared-budget", message: "Spent." };
      if (count.held >= Math.min(atOnce, calls - count.spent)) return "wait";
      count.held++;
      return {
        settle(used) {
          count.held--;
          if (used) count.spent++;
        },
      };
    },
  };
  return { count, within: budgetOn(ledger) };
}

describe("a budget with a ledger", () => {
  it("sends only the calls that it leases, in order, and replays both kinds of outcome", async () => {
    const { within, count } = counting(3, 1);
    const model = four();
    const loop = loopOn(model);
    const results = await Promise.all([1, 2, 3, 4, 5].map(() => loop.solve("2+2?", { within })));
    expect(results.map(({ stopReason }) => stopReason).join()).toBe("done,done,done,shared-budget,shared-budget");
    for (const { trace, answer, stopReason } of results) {
      expect(await loop.solve("2+2?", { within, replay: trace })).toMatchObject({ answer, stopReason });
    }
    expect([model.requests.length, count]).toEqual([3, { spent: 3, held: 0 }]);
  });

  it("spends nothing when the ledger cannot be reached, and says so", async () => {
    const model = four();
    const result = await loopOn(model).solve("2+2?", {
      within: budgetOn({ reserve: () => Promise.reject(new Error("No route.")) }),
    });
    expect(result).toMatchObject({ error: { code: "budget-unreachable", message: "No route." }, usage: { calls: 0 } });
    expect(model.requests).toEqual([]);
  });

  it("meets a deadline while the ledger is slow, and gives back the lease that comes late", async () => {
    const settle = vi.fn();
    const { promise, grant } = (() => {
      let grant!: () => void;
      return { promise: new Promise<void>((resolve) => (grant = resolve)), grant };
    })();
    const reserve = vi.fn(() => promise.then(() => ({ settle })));
    const result = await loopOn(four()).solve("2+2?", { within: budgetOn({ reserve }), budget: { maxSeconds: 0.5 } });
    expect(result.stopReason).toBe("deadline");
    grant();
    await vi.waitFor(() => expect(settle.mock.calls).toEqual([[]]));
  });

  it("holds no lease for a call that queues behind a model's limit", async () => {
    const { within, count } = counting(4);
    const held: number[] = [];
    const model = scripted(() => (held.push(count.held), "Answer: 4"), { latencyMs: 20 });
    const loop = loopOn(limit(model, { concurrency: 1 }));
    const results = await Promise.all([1, 2, 3, 4, 5, 6].map(() => loop.solve("2+2?", { within })));
    expect(held.at(-2)).toBe(1);
    expect(results.map(({ usage }) => usage.calls).sort()).toEqual([0, 0, 1, 1, 1, 1]);
    const refused = results.find(({ answer }) => answer === null)!;
    expect(await loop.solve("2+2?", { replay: refused.trace })).toMatchObject({ stopReason: "shared-budget" });
    expect(count).toEqual({ spent: 4, held: 0 });
  });

  it("needs a price for a cost cap", async () => {
    const within = budgetOn({ reserve: async () => "wait" }, { maxCostUsd: 1 });
    await expect(loopOn(four()).solve("2+2?", { within })).rejects.toMatchObject({ code: "unpriced" });
  });
});
