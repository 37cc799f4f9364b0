import { expect, test } from "vitest";
import { DistinctRequests, groupConversations } from "./conversations.js";

const turns = (...texts) => texts.map((content, i) => ({ role: i % 2 ? "assistant" : "user", content }));

function grouped(...requests) {
  const distinct = new DistinctRequests();
  requests.forEach((one, i) =>
    distinct.add({ id: String(i), options: {}, replies: [], ...(Array.isArray(one) ? { input: one } : one) }),
  );
  return groupConversations(distinct.all).map((unit) => unit.map((index) => Number(distinct.all[index].id)));
}

test("a retry is the same request, whatever its seed, but other settings make another", () => {
  const settings = [{ seed: 1, user: "a" }, { seed: 2 }, { temperature: 0 }];
  expect(grouped(...settings.map((own) => ({ input: "A?", options: { settings: own } })))).toEqual([[0], [2]]);
});

test("a request joins the one that it continues, in any order and under a changing system prompt", () => {
  const at = (time, messages) => [{ role: "system", content: `It is ${time}.` }, ...messages];
  const log = [at(3, turns("A", "a", "B", "b", "C")), at(1, turns("A")), turns("X"), at(2, turns("A", "a", "B"))];
  expect(grouped(...log)).toEqual([[0, 1, 3], [2]]);
});

test("shared examples, and a shared greeting, do not make one conversation", () => {
  expect(grouped(turns("1+1", "2", "A"), turns("1+1", "2", "B"))).toEqual([[0], [1]]);
  const log = [turns("hi"), turns("hi"), turns("hi", "hello", "A"), turns("hi", "hello", "B")];
  expect(grouped(...log, turns("hi", "hello", "B", "b", "C"))).toEqual([
    [0, 2],
    [3, 4],
  ]);
});

test("an edited turn stays in its conversation", () => {
  expect(grouped(turns("A"), turns("A", "a", "B"), turns("A", "a", "B, I mean"))).toEqual([[0, 1, 2]]);
});

test("the log's own name for a conversation joins requests with nothing else in common", () => {
  expect(grouped(...["s", "t", "s"].map((conversation, i) => ({ input: `Q${i}`, conversation })))).toEqual([
    [0, 2],
    [1],
  ]);
});
