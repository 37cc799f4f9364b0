import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { AssistantTurn, attachmentTokens, fitSchema, hidingSecrets, toolCall, turnReader } from "../provider.js";

describe("fitSchema", () => {
  const of = (shape) => z.toJSONSchema(z.object(shape), { io: "input", reused: "ref" });
  const point = z.object({ x: z.number() });
  const tree = z.object({
    get children() {
      return z.array(tree);
    },
  });

  it.each(
    Object.entries({
      "an integer": [z.int(), 7],
      "a bound": [z.number().min(1), 1],
      "a format": [z.email(), "a@b.co"],
      "a reference": [z.object({ from: point, to: point }), { from: { x: 1 }, to: { x: 2 } }],
      "a tagged union": [
        z.discriminatedUnion("k", [z.object({ k: z.literal("a") }), z.object({ k: z.literal("b") })]),
        { k: "b" },
      ],
      "a key named like a keyword": [z.object({ pattern: z.string(), id: z.int() }), { pattern: "a", id: 1 }],
    }),
  )("fits %s, and still allows its value", (_name, [schema, value]) => {
    expect(z.fromJSONSchema(fitSchema(of({ value: schema }))).parse({ value })).toEqual({ value });
  });

  it("moves a bound into the description", () => {
    expect(fitSchema(of({ n: z.int().min(1).describe("Legs") })).properties.n).toEqual({
      type: "integer",
      description: "Legs (minimum: 1)",
    });
  });

  it.each(
    Object.entries({
      "a record": z.record(z.string(), z.number()),
      "an open object": z.looseObject({ a: z.number() }),
      "any value": z.any(),
      recursion: tree,
    }),
  )("has no fit for %s", (_name, value) => expect(fitSchema(of({ value }))).toBeUndefined());

  it("gives up on references that multiply", () => {
    const next = (i) => ({ $ref: `#/$defs/d${i + 1}` });
    const $defs = Object.fromEntries(
      Array.from({ length: 60 }, (_, i) => [`d${i}`, { anyOf: Array(20).fill(next(i)) }]),
    );
    expect(fitSchema({ type: "object", properties: { a: next(0) }, required: ["a"], $defs })).toBeUndefined();
  });
});

describe("a model's turn", () => {
  const read = turnReader(z.string(), z.never());

  it("comes back in the parts that it was written in", () => {
    const part = fc.oneof(
      fc.record({ text: fc.string({ minLength: 1, unit: fc.constantFrom("a", "\n") }) }),
      fc.record({ own: fc.string() }),
      fc.record({ call: fc.uuid().map((id) => toolCall(id, "f", "{}")) }),
    );
    const property = fc.property(fc.array(part), (rest) => {
      const parts = [{ own: "signed" }, ...rest];
      const turn = new AssistantTurn();
      for (const each of parts) {
        if ("own" in each) turn.addOwn(each.own);
        else if ("call" in each) turn.addCall(each.call);
        else turn.addText(each.text);
        turn.endText();
      }
      const { text, toolCalls, state } = turn.finish(true);
      expect(read({ content: text, toolCalls, state: { model: "m", data: state } }, "m")).toEqual(parts);
    });
    fc.assert(property, { seed: 1 });
  });

  it("has its text and each call once, whatever the state says", () => {
    const slot = fc.oneof(
      fc.record({ from: fc.nat(9), to: fc.nat(9) }),
      fc.record({ call: fc.nat(3) }),
      fc.jsonValue(),
    );
    const toolCalls = [toolCall("a", "f", ""), toolCall("b", "f", "")];
    const property = fc.property(fc.array(slot), (data) => {
      const parts = read({ content: "Hello.", toolCalls, state: { model: "m", data } }, "m");
      expect(parts.map((part) => part.text).join("")).toBe("Hello.");
      expect(parts.flatMap((part) => part.call ?? [])).toEqual(toolCalls);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("hidingSecrets", () => {
  const SECRET = "abab-1234-abab";

  it("hides a secret however a stream splits it", async () => {
    const pieces = fc.array(fc.constantFrom("ab", "a", "b", "-1234-", " ", SECRET.slice(0, 7), SECRET.slice(7)));
    const property = fc.asyncProperty(pieces, async (given) => {
      let streamed = "";
      const generate = hidingSecrets([`Bearer ${SECRET}`], async ({ onText }) => {
        given.forEach(onText);
        return { text: given.join(""), stopReason: "done" };
      });
      const { text } = await generate({ onText: (piece) => (streamed += piece) });
      expect([text, streamed]).toEqual(Array(2).fill(given.join("").replaceAll(SECRET, "[hidden]")));
    });
    await fc.assert(property, { seed: 1 });
  });

  it("hides one in a tool call, and leaves ordinary words alone", async () => {
    const reply = {
      text: "ollama sends application/json",
      stopReason: "done",
      toolCalls: [toolCall("a", "f", `{"key":"${SECRET}"}`)],
    };
    const hidden = await hidingSecrets([SECRET, "ollama", "application/json"], async () => reply)({});
    expect(hidden.text).toBe(reply.text);
    expect(JSON.stringify(hidden)).not.toContain(SECRET);
  });
});

describe("attachmentTokens", () => {
  function png(width, height, detail) {
    const header = Buffer.from("89504e470d0a1a0a0000000d49484452" + "0".repeat(26), "hex");
    header.writeUInt32BE(width, 16);
    header.writeUInt32BE(height, 20);
    return { type: "image", mediaType: "image/png", data: header.toString("base64"), detail };
  }

  it.each([
    ["claude-sonnet-5-6", png(1000, 1000), 1296],
    ["claude-haiku-4-5", png(1092, 1092), 1590],
    ["claude-sonnet-5-6", png(8000, 8000), 4784],
    ["claude-sonnet-5-6", { type: "image", url: "https://example.com/a.png" }, 4784],
    ["claude-sonnet-5-6", { type: "image", data: "not an image" }, 4784],
    ["gpt-4o", png(768, 2048), 1445],
    ["gpt-4o-mini", png(768, 2048), 48_169],
    ["gpt-4.1-nano", png(1024, 1024), 2520],
    ["gpt-6-luna", png(8000, 8000, "high"), 3000],
    ["gpt-6-luna", png(8000, 8000), 36_000],
  ])("on %s is just above what the vendor's rule bills: %#", (modelId, image, billed) => {
    expect(attachmentTokens(modelId, image)).toBeGreaterThan(billed);
    expect(attachmentTokens(modelId, image)).toBeLessThan(billed * 1.05 + 110);
  });

  it("does not guess for a PDF or an unknown model", () => {
    expect(attachmentTokens("claude-sonnet-5-6", { type: "pdf", data: "JVBERi0=" })).toBeUndefined();
    expect(attachmentTokens("qwen2.5-vl", png(10, 10))).toBeUndefined();
  });
});
