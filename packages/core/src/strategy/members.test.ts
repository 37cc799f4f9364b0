import { describe, expect, it } from "vitest";
import { createLoop, defineStrategy, field, ModelError } from "../index.js";
import { scripted } from "../testing.js";

const reply = { answer: field.answer() };
const saying = (answer) => scripted(() => ({ answer }), { id: answer });
const broken = () => scripted(() => new ModelError("No key.", { code: "auth" }), { id: "broken" });
const solve = (strategy, model = saying("0"), options = {}) =>
  createLoop({ model, strategies: [strategy] }).solve("How many are there?", options);

describe("a role that is a list", () => {
  const panel = (count) =>
    defineStrategy({
      name: "panel",
      roles: { voter: { list: true } },
      async run(ctx) {
        const members = ctx.members("voter", count);
        const drafts = await ctx.map(members, (member, ctx) => ctx.ask({ member, prompt: "Go.", reply }));
        return (await ctx.tally(drafts, { drawn: members.length })).best;
      },
    })();
  const votes = async (strategy, model) => (await solve(strategy, model)).candidates[0].samples.map((s) => s.answer);

  it.each([
    [["1"], undefined, ["1", "1", "1"]],
    [["1"], 2, ["1", "1"]],
    [["1", "2"], undefined, ["1", "2"]],
    [["1", "2"], 5, ["1", "2", "1", "2", "1"]],
    [["1", "2", "3", "4"], 2, ["1", "2", "3", "4"]],
  ])("with the models %j and a count of %s has the members %j", async (ids, count, expected) => {
    expect(await votes(panel(count).with({ roles: { voter: { model: ids.map(saying) } } }))).toEqual(expected);
  });

  it("loses a member whose model fails, and does not give another model its vote", async () => {
    expect(await votes(panel().with({ roles: { voter: { model: [broken(), saying("2")] } } }))).toEqual(["2", null]);
  });

  it("keeps the loop's models as a failover list for every member", async () => {
    expect(await votes(panel(), [broken(), saying("2")])).toEqual(["2", "2", "2"]);
  });

  it("names a member that cannot exist", async () => {
    const odd = defineStrategy({ name: "odd", run: (ctx) => ctx.ask({ member: -1, prompt: "Go.", reply }) });
    expect((await solve(odd())).error.message).toContain("no member -1");
  });
});

describe("a tally of answers given after others", () => {
  const drafts = (answers) => answers.map((answer) => ({ answer }));
  const revising = (first, last) =>
    defineStrategy({
      name: "revising",
      run: async (ctx) => (await ctx.tally(drafts(last), { after: drafts(first) })).best,
    })();

  it.each([
    ["all agreed from the start", ["7", "7", "7"], { samples: 3, share: 1 }],
    ["two were talked round", ["5", "5", "7"], { samples: 3, share: 1 / 3, agreement: 0 }],
    ["only the spelling changed", ["7.0", "7.0", "5"], { samples: 3, share: 2 / 3 }],
    ["nobody began with it", ["4", "5", "6"], { samples: 4, share: 1 / 4, agreement: 0 }],
  ])("counts the first answers alone when %s", async (_, first, evidence) => {
    expect(await solve(revising(first, ["7", "7", "7"]))).toMatchObject({ answer: "7", evidence });
  });

  it("compares long answers of both rounds in one call", async () => {
    const [cats, dogs, felines] = ["Keep cats.\n\nThey purr.", "Keep dogs.\n\nThey bark.", "Get a cat.\n\nIt purrs."];
    const judge = scripted(() => ({ c2_same_as: 1, c3_same_as: 3 }));
    const result = await solve(revising([cats, dogs], [felines]), judge, { answerKind: "long" });
    expect(result).toMatchObject({ answer: felines, evidence: { samples: 2, share: 0.5 }, usage: { calls: 1 } });
  });
});
