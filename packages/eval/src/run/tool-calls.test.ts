import { expect, test } from "vitest";
import { matchesGoldCalls } from "./tool-calls.js";

const tools = [{ name: "f", parameters: { properties: { a: {}, b: { default: 1 } }, required: ["a"] } }];

test.each([
  ["a default spelt out", ['{"a":1,"b":1}'], '[{"name":"f","arguments":{"a":1.0}}]', true],
  ["another letter case", ['{"a":"X"}'], '[{"name":"f","arguments":{"a":"x"}}]', false],
  ["another last digit", ['{"a":9007199254740993}'], '[{"name":"f","arguments":{"a":9007199254740992}}]', false],
  ["one call too many", ['{"a":1}', '{"a":1}'], '[{"name":"f","arguments":{"a":1}}]', false],
  [
    "one call twice for two",
    ['{"a":1}', '{"a":1}'],
    '[{"name":"f","accept":{"a":[1]}},{"name":"f","accept":{"a":[2]}}]',
    false,
  ],
  [
    "a call that fits two golds",
    ['{"a":1}', '{"a":2}'],
    '[{"name":"f","accept":{"a":[1,2]}},{"name":"f","accept":{"a":[1]}}]',
    true,
  ],
  ["a loosely equal string", ['{"a":"new-york"}'], '[{"name":"f","accept":{"a":["New York"],"b":[""]}}]', true],
  ["a string for a number", ['{"a":"5"}'], '[{"name":"f","accept":{"a":[5]}}]', false],
  ["a required argument left out", ["{}"], '[{"name":"f","accept":{"a":[""]}}]', false],
  ["an undeclared argument", ['{"a":1,"c":1}'], '[{"name":"f","accept":{"a":[1],"c":[1]}}]', false],
  ["lists and objects", ['{"a":[{"k":2}],"b":[]}'], '[{"name":"f","accept":{"a":[[{"k":[1,2]}]],"b":[""]}}]', true],
  ["broken arguments", ["{"], '[{"name":"f","arguments":{}}]', false],
])("%s", (_, written, gold, expected) => {
  const calls = written.map((argumentsText) => ({ id: "", name: "f", arguments: {}, argumentsText }));
  expect(matchesGoldCalls(calls, gold, tools)).toBe(expected);
});
