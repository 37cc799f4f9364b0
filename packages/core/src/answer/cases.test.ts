import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gradeReply, sameAnswer } from "./index.js";

// Faults seen in public evaluation harnesses; `source` names the report.
const cases = readFileSync(new URL("cases.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(cases.filter((one) => "reply" in one))("$kind: grades $reply against $gold", ({ reply, gold, correct }) => {
  expect(gradeReply(reply, gold)).toBe(correct);
});

test.each(cases.filter((one) => "same" in one))("$kind: compares $a with $b", ({ a, b, same }) => {
  expect([sameAnswer(a, b), sameAnswer(b, a)]).toEqual([same, same]);
});
