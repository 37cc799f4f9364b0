import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gradeReply } from "./index.js";

// Other wordings of each kind of fault, so that a rule cannot pass by fitting the listed strings. Model-labelled.
const cases = readFileSync(new URL("variations.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line) as { kind: string; reply: string; gold: string; correct: boolean });

test.each(cases)("$kind: $reply for $gold is $correct", ({ reply, gold, correct }) => {
  expect(gradeReply(reply, gold)).toBe(correct);
});
