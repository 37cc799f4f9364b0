import { createLoop } from "@tl/core";
import { scripted } from "@tl/core/testing";
import { direct } from "@tl/strategy-direct";
import { expect, it } from "vitest";
import { traceToHtml } from "./index.js";

const loop = createLoop({ model: scripted(() => "Answer: 42"), strategies: [direct()] });
const traceOf = async (question) => (await loop.solve(question)).trace;

it("draws a whole page, on which the question stays text", async () => {
  const page = traceToHtml(await traceOf("<script>6 times 7</script>"));
  expect(page).toMatch(/^<!doctype html>.*&lt;script>6 times 7.*Answer: 42.*<\/html>\n$/s);
  expect(page).not.toContain("<script");
});

it("lists several solves in order", async () => {
  const page = traceToHtml([await traceOf("First?"), await traceOf("Second?")]);
  expect(page).toMatch(/href="#solve-1">First\?.*href="#solve-2">Second\?/s);
});

it("gives the cause of an unreadable reply as a sentence", async () => {
  const choosing = createLoop({ model: scripted(() => "Answer: c"), strategies: [direct()], choices: ["yes", "no"] });
  expect(traceToHtml((await choosing.solve("Is it?")).trace)).toMatch(/gave an unreadable reply\. [A-Z][^<]*\.</);
});
