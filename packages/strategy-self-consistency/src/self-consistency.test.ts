import { createLoop, ModelError } from "@tl/core";
import { scripted } from "@tl/core/testing";
import { describe, expect, it } from "vitest";
import { selfConsistency } from "./index.js";

const QUESTION = "How many marbles are left?";

/** Sample i gives answers[i], or the last one. `waves` counts the calls that were in flight together. */
async function run(answers, options = {}, loopOptions = {}, question = QUESTION) {
  const waves = [];
  let inFlight = 0;
  const model = scripted(async ({ sample, shape }) => {
    if (shape.format === "json") return { c2_same_as: 2, c3_same_as: 2 };
    if (inFlight++ === 0) waves.push(0);
    waves[waves.length - 1]++;
    await new Promise((resolve) => setImmediate(resolve));
    inFlight--;
    const answer = answers[sample] ?? answers.at(-1);
    return answer instanceof Error ? answer : { reasoning: `Chain ${sample}.`, answer };
  });
  const loop = createLoop({ model, strategies: [selfConsistency(options)], retry: { attempts: 1 }, ...loopOptions });
  const result = await loop.solve(question);
  return { result, candidate: result.candidates[0], waves, model };
}

const outage = () => new ModelError("Down.", { code: "server" });

describe("a fixed vote", () => {
  it("makes five calls at once, even when they all agree", async () => {
    const { waves, candidate } = await run(["7"]);
    expect(waves).toEqual([5]);
    expect(candidate).toMatchObject({ stoppedEarly: false, stopReason: "done" });
  });

  it("votes by meaning and keeps a winning chain", async () => {
    const { result } = await run(["3", "0.5", "1/2", "3", "$0.50"]);
    expect(result).toMatchObject({ answer: "0.5", reasoning: "Chain 1." });
  });

  it("gives a tie to the earliest answer", async () => {
    expect((await run(["1", "2", "2", "1"], { samples: 4 })).result.answer).toBe("1");
  });

  it("gives a tie, and only a tie, to the shortest reply when asked to", async () => {
    const [long, options] = ["1".repeat(40), { samples: 3, tieBreak: "shortest" }];
    expect((await run([long, "2", outage()], options)).result.answer).toBe("2");
    expect((await run([long, "2", long], options)).result.answer).toBe(long);
  });

  it("counts lost samples, so one survivor of five is not unanimous", async () => {
    const { result } = await run(["7", outage()]);
    expect(result.evidence).toMatchObject({ samples: 5, share: 0.2, agreement: 0 });
  });

  it("fails as its samples did when none survives", async () => {
    const { result, waves } = await run([new ModelError("Bad key.", { code: "auth" })], { samples: 40, stopAt: 0.95 });
    expect(result.error?.code).toBe("auth");
    expect(waves).toEqual([4]);
  });

  it("offers the leader as samples arrive", async () => {
    // Each reply waits for the offer of the one before, which fixes the order of arrival.
    const release = [];
    const turns = [0, 1, 2].map(() => new Promise((resolve) => release.push(resolve)));
    const model = scripted(({ sample }) => turns[sample].then(() => ({ reasoning: "So.", answer: "122"[sample] })));
    const onEvent = ({ type }) => type === "offer" && release.shift()?.();
    release.shift()();
    const result = await createLoop({ model, strategies: [selfConsistency({ samples: 3 })] }).solve(QUESTION, {
      onEvent,
    });
    expect(result.trace.events.flatMap((e) => (e.type === "offer" ? e.answer : []))).toEqual(["1", "1", "2"]);
  });

  it("makes one extra call to compare long answers", async () => {
    const essays = ["It is luck.", "Light scatters.", "Air scatters blue light."];
    const { result } = await run(essays, { samples: 3 }, {}, "Explain why the sky is blue.");
    expect(result.usage.calls).toBe(4);
    expect(result.answer).toBe("Light scatters.");
  });
});

describe("stopAt", () => {
  it.each([
    ["4-0", ["7"], [4]],
    ["6-1", ["1", "7"], [4, 3]],
    ["8-2", ["1", "7", "7", "7", "1", "7"], [4, 3, 3]],
  ])("stops at %s, launching just what could settle the vote", async (_, answers, expected) => {
    const { waves, candidate } = await run(answers, { samples: 40, stopAt: 0.95 });
    expect(waves).toEqual(expected);
    expect(candidate).toMatchObject({ answer: "7", stoppedEarly: true, stopReason: "settled" });
  });

  it("stops when the lead cannot be overturned", async () => {
    expect((await run(["7"], { samples: 5, stopAt: 0.999 })).waves).toEqual([3]);
  });

  it("draws in waves exactly the samples that it draws one at a time", async () => {
    const answers = [..."1213311211121111"];
    const inWaves = await run(answers, { samples: 40, stopAt: 0.95 });
    const serial = await run(answers, { samples: 40, stopAt: 0.95, concurrency: 1 });
    expect(inWaves.candidate.samples).toEqual(serial.candidate.samples);
    expect(inWaves.waves.length).toBeLessThan(serial.waves.length);
  });

  it("uses every sample on a split vote", async () => {
    const { candidate } = await run([..."12121212"], { samples: 8, stopAt: 0.95 });
    expect(candidate.samples).toHaveLength(8);
    expect(candidate.stoppedEarly).toBe(false);
  });

  it("goes on past a lost sample", async () => {
    const { candidate } = await run([outage(), "7"], { samples: 40, stopAt: 0.8, concurrency: 1 });
    expect(candidate.samples.map(({ answer }) => answer)).toEqual(["7", "7", null]);
  });

  it("stops launching when the budget refuses, and answers from what it has", async () => {
    const { result, candidate } = await run([..."121212"], { samples: 40, stopAt: 0.95 }, { budget: { maxCalls: 5 } });
    expect(result).toMatchObject({ answer: "1", stopReason: "budget", evidence: { samples: 5 } });
    expect(candidate.stoppedEarly).toBe(false);
    expect(result.trace.events.filter(({ type }) => type === "call.refused")).toHaveLength(5);
  });
});

describe("a verifier", () => {
  it("ends sampling at the first pass, whatever the vote says", async () => {
    const { result, candidate } = await run(["1", "1", "7", "1"], { samples: 40 }, { verify: (a) => a === "7" });
    expect(result).toMatchObject({ answer: "7", usage: { calls: 3 } });
    expect(candidate).toMatchObject({ stoppedEarly: true, stopReason: "verified" });
  });

  it("does not let failed answers settle the vote", async () => {
    const { result } = await run([..."1111117"], { samples: 40, stopAt: 0.8 }, { verify: (a) => a === "7" });
    expect(result.answer).toBe("7");
  });

  it("draws `concurrency` at a time when asked to", async () => {
    const { waves } = await run([..."111171"], { samples: 40, concurrency: 3 }, { verify: (a) => a === "7" });
    expect(waves).toEqual([3, 3]);
  });

  it("only weighs the vote when it gives scores alone", async () => {
    const verify = (answer) => ({ score: answer === "7" ? 0.9 : 0.1 });
    const { result, waves } = await run(["7", "1"], {}, { verify });
    expect(result.answer).toBe("7");
    expect(waves).toEqual([1, 4]);
  });
});
