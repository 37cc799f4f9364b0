import { expect, it } from "vitest";
import { decodeBody } from "./index.js";

const messages = [{ role: "user", content: "Hello?" }];
const withSystem = [{ role: "system", content: "Be brief." }, ...messages];
const schema = { type: "object", properties: { a: { type: "array" } } };

it.each([
  { messages: withSystem, max_tokens: 9, response_format: { type: "json_schema", json_schema: { schema } } },
  {
    instructions: "Be brief.",
    input: "Hello?",
    max_output_tokens: 9,
    text: { format: { type: "json_schema", schema } },
  },
  { system: "Be brief.", messages, max_tokens: 9, output_config: { format: { type: "json_schema", schema } } },
])("tells the protocol of %j by its shape", (body) => {
  const decoded = decodeBody(body);
  expect(decoded).toMatchObject({ model: "", messages: withSystem, options: { maxReplyTokens: 9 } });
  expect(decoded.options.schema.safeParse({ a: 1 }).success).toBe(false);
  // The provider gets the schema as the caller wrote it.
  expect(decoded.options.settings.responseFormat.schema).toEqual({
    type: "object",
    properties: { a: { type: "array" } },
  });
});

it("goes by the URL where there is one, and names the field at fault", () => {
  expect(() => decodeBody({ system: "Be brief.", messages }, "/v1/chat/completions")).toThrow(
    "system: this server does not know",
  );
});

// Clients keep these in their histories, so a later release must read them.
it("reads the state that version 1 put in a call's id", () => {
  const id = "c1__tl1_eyJzdGF0ZSI6eyJtb2RlbCI6Im0iLCJkYXRhIjpbInNpZ25lZCJdfX0";
  const called = { role: "assistant", tool_calls: [{ id, function: { name: "f", arguments: "{}" } }] };
  expect(decodeBody({ messages: [called, { role: "tool", tool_call_id: id, content: "1" }] }).messages).toMatchObject([
    { state: { model: "m", data: ["signed"] }, toolCalls: [{ id: "c1" }] },
    { toolResults: [{ id: "c1" }] },
  ]);
});
