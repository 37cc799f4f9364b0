import { expect, test } from "vitest";
import { gradeReply } from "./index.js";

test.each([
  ["Oslo", ["Christiania", "Oslo"]],
  ["5!", "5!"],
  ["what dreams are made of", "What dreams are made of"],
  ["The capital of Norway is Oslo. It lies on a fjord.", "Oslo"],
  ["Answer: It was written by J. R. R. Tolkien.", "JRR Tolkien"],
  ["The border runs between Sweden and Norway.", "Norway and Sweden"],
  ["A cube has six faces. Each is a square.", "6"],
  ["The bridge opened on May 27, 1937. It is red.", "1937"],
  ["It is 1/2.", "So we get $\\boxed{\\frac{1}{2}}$."],
])("accepts %j for %j", (reply, gold) => {
  expect(gradeReply(reply, gold)).toBe(true);
});

test.each([
  ["", ""],
  ["Oslo", []],
  ["green tea", "green"],
  ["New York", "York"],
  ["The city is New York.", "York"],
  ["The verdict is not guilty.", "guilty"],
  ["It is Bergen rather than Oslo.", "Oslo"],
  ["It is Oslo or Bergen.", "Oslo"],
  ["It is Oslo or Bergen.", "Bergen"],
  ["Oslo is not the one. It is Bergen.", "Oslo"],
  ["I do not think it is Oslo.", "Oslo"],
  ["Oslo is the largest. Bergen is the wettest. So it is Bergen.", "Oslo"],
  ["Alice starts with the ball. She passes it on. Bob has the ball now.", "Alice"],
  ["Oslo is tempting.\nAnswer: Bergen", "Oslo"],
  ["ant bee cat dog elk fox gnu hen", "ant bee cat"],
  ["Tom starts with 5 apples. He eats some. He has 3 left.", "5"],
  ["Tom starts with 5 apples. He eats 2 and keeps 3.", "5"],
  ["A magnet is needed.", "A"],
  ["There is no doubt that it is.", "no"],
  ["The output is 'ABC'.", "'abc'"],
  ["The language is C++.", "C"],
])("rejects %j for %j", (reply, gold) => {
  expect(gradeReply(reply, gold)).toBe(false);
});
