import fc from "fast-check";
import { afterEach, describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { exchange, listedPrice, splitAtSharedPrefix, strictSchema } from "../provider.js";

describe("strictSchema", () => {
  const of = (shape) => z.toJSONSchema(z.object(shape));

  it("passes a closed schema through, less its $schema", () => {
    const { $schema, ...schema } = of({
      kind: z.enum(["a", "b"]),
      sizes: z.array(z.object({ n: z.number().nullable() })),
    });
    expect(strictSchema({ $schema, ...schema })).toEqual(schema);
  });

  const tree = z.object({
    get children() {
      return z.array(tree);
    },
  });
  it.each(
    Object.entries({
      "a record": z.record(z.string(), z.number()),
      "an open object": z.looseObject({}),
      "any value": z.any(),
      "a bound": z.number().min(0),
      "a pattern": z.string().regex(/a/),
      "a tuple": z.tuple([z.string()]),
      "an optional property": z.string().optional(),
      recursion: tree,
    }),
  )("leaves out a schema with %s", (_name, value) => {
    expect(strictSchema(of({ list: z.array(z.object({ value })) }))).toBeUndefined();
  });

  it("takes what the dialect adds", () => {
    const schema = of({ n: z.number().min(0).optional() });
    expect(strictSchema(schema, { keywords: ["minimum"], optionalProperties: true })).toBeDefined();
  });
});

describe("splitAtSharedPrefix", () => {
  it("loses no text and makes no blank or broken block, wherever the prefix ends", () => {
    const text = fc.string({ unit: fc.constantFrom("a", " ", "\n", "😀"), minLength: 1 });
    const property = fc.property(fc.array(text, { minLength: 1 }), fc.nat(30), (tails, beyond) => {
      const messages = tails.map((tail, i) => ({ role: "user", content: i === 0 ? "x".repeat(3000) + tail : tail }));
      const { index, shared, rest } = splitAtSharedPrefix({ messages, sharedChars: 3000 + beyond });
      expect(shared + rest).toBe(messages[index].content);
      for (const block of rest ? [shared, rest] : [shared])
        expect(block.trim() !== "" && block.isWellFormed()).toBe(true);
    });
    fc.assert(property, { seed: 1 });
  });

  it("marks nothing that is too short to be cached", () => {
    expect(
      splitAtSharedPrefix({ messages: [{ role: "user", content: "x".repeat(9000) }], sharedChars: 500 }),
    ).toBeUndefined();
  });
});

it("lists the peak price of a model that is cheaper at night", () => {
  const calcPrice = (_usage, _model, { timestamp }) => ({
    model_price: { input_mtok: 1, output_mtok: timestamp.getUTCHours() === 7 ? 8 : 4 },
  });
  expect(listedPrice(calcPrice, "vendor", "model")).toEqual({ inputPerMillion: 1, outputPerMillion: 8 });
});

describe("exchange", () => {
  afterEach(() => vi.useRealTimers());
  const read = (body) =>
    exchange(
      { id: "m", secrets: [], idleTimeoutMs: 100 },
      new AbortController().signal,
      () => null,
      async (_client, call) => ({
        json: await call.json(new Response(body)),
        aborted: call.signal.aborted,
      }),
    );

  it("waits for as long as bytes keep coming, and leaves no timer", async () => {
    vi.useFakeTimers();
    const bytes = [...new TextEncoder().encode('"é😀"')];
    const pull = async (out) => {
      await vi.advanceTimersByTimeAsync(40);
      if (bytes.length > 0) out.enqueue(Uint8Array.of(bytes.shift()));
      else out.close();
    };
    expect(await read(new ReadableStream({ pull }))).toEqual({ json: "é😀", aborted: false });
    expect(vi.getTimerCount()).toBe(0);
  });

  it("refuses a body that never ends", async () => {
    const megabyte = new Uint8Array(2 ** 20).fill(32);
    await expect(read(new ReadableStream({ pull: (out) => out.enqueue(megabyte) }))).rejects.toThrow("more than 64 MB");
  });
});
