import { expect, test } from "vitest";
import { requestKey } from "./request-key.js";

const messages = [{ role: "user", content: "Why?" }];
const V1 = {
  ...{ callId: "cot/0", strategy: "cot", role: "main", question: "Why?", shape: { kind: "text" }, sample: 0, seed: 7 },
  ...{
    messages,
    sharedChars: 4,
    maxOutputTokens: 9,
    temperature: 0,
    topP: 1,
    stop: [],
    jsonSchema: { type: "object" },
  },
};
const keyOf = (request) => requestKey({ id: "m" }, request);

test("a request has the key that version 1 gave it, in any order of fields", () => {
  expect(keyOf(V1)).toBe("1c22f82e1951eb8063881f0780b54ac1");
  expect(keyOf(Object.fromEntries(Object.entries(V1).reverse()))).toBe(keyOf(V1));
  expect(keyOf({ ...V1, messages: [{ content: "Why?", role: "user" }] })).toBe(keyOf(V1));
});

test.each([
  { tools: undefined },
  { tools: [] },
  { onText: () => undefined },
  { signal: new AbortController().signal },
  { maxOutputTokens: 100 },
  { messages: [{ ...messages[0], attachments: [], toolCalls: undefined }] },
])("%o leaves the key alone", (fields) => {
  expect(keyOf({ ...V1, ...fields })).toBe(keyOf(V1));
});

test("each later field that is set gives a key of its own, whatever their order", () => {
  const later = [
    {},
    { tools: [{ name: "a" }] },
    { tools: [{ name: "b" }] },
    { toolChoice: "none" },
    { n: 2 },
    { passthrough: { logit_bias: { 1: 0 } } },
    { messages: [{ ...messages[0], attachments: [{ data: Uint8Array.of(1) }] }] },
    { messages: [{ ...messages[0], attachments: [{ data: Uint8Array.of(2) }] }] },
    { messages: [{ ...messages[0], toolCalls: [{ id: "1", name: "a", arguments: "{}" }] }] },
  ];
  expect(new Set(later.map((fields) => keyOf({ ...V1, ...fields }))).size).toBe(later.length);
  expect(keyOf({ n: 2, ...V1, toolChoice: "none" })).toBe(keyOf({ toolChoice: "none", ...V1, n: 2 }));
});
