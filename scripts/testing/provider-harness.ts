import { onTestFinished } from "vitest";
import { defineStrategy, field, ModelError, type ModelRequest } from "../../packages/core/src/index.js";
import { fakeServer, type FakeServer, type Handler } from "./fake-server.js";

export const KEY = "key-that-must-stay-private";

export const CLOSED_SCHEMA = {
  type: "object",
  properties: { answer: { type: "number" } },
  required: ["answer"],
  additionalProperties: false,
};

export const plain = defineStrategy({
  name: "plain",
  run: (ctx) => ctx.ask({ prompt: "Answer.", reply: { answer: field.answer() } }),
});

/** A fake server that closes with the test. */
export async function serve(handler: Handler): Promise<FakeServer> {
  const server = await fakeServer(handler);
  onTestFinished(() => server.close());
  return server;
}

export function request(overrides: Partial<ModelRequest> = {}): ModelRequest {
  return {
    callId: "direct/0",
    strategy: "direct",
    role: "main",
    question: "What is 6 times 7?",
    shape: { fields: { answer: field.answer() }, answer: { kind: "short" }, format: "labelled" },
    sample: 0,
    seed: 1,
    messages: [{ role: "user", content: "What is 6 times 7?" }],
    sharedChars: 0,
    maxOutputTokens: 100,
    signal: new AbortController().signal,
    ...overrides,
  };
}

export const LONG_CONTEXT = "A long shared context. ".repeat(200);

/** A request whose system prompt and `LONG_CONTEXT` other calls repeat. */
export function sharingRequest(): ModelRequest {
  return request({
    messages: [
      { role: "system", content: "Be brief." },
      { role: "user", content: `${LONG_CONTEXT}Now answer.` },
    ],
    sharedChars: "Be brief.".length + LONG_CONTEXT.length,
  });
}

export async function failureOf(call: Promise<unknown>): Promise<ModelError> {
  const outcome = await call.catch((error: unknown) => error);
  if (ModelError.is(outcome)) return outcome;
  throw new Error("Expected a ModelError.", { cause: outcome });
}
