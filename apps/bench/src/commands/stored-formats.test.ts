import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { bench, inProject, reportIn, resultsIn, textOf } from "../testing.js";

// A run as the first release wrote it. Never regenerate it: a new format gets a new folder.
const V1 = fileURLToPath(new URL("../../../../packages/eval/src/store/stored-formats/v1", import.meta.url));
inProject();

test("a version 1 run gives the report that it gave when it was made", async () => {
  const { code, stdout } = await bench("report --json", [V1]);
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject(reportIn(V1));
});

test("a version 1 run compares with a run made today", async () => {
  await bench("run --model mock:1 --out today --repeats 2 --answer-column golds --dataset", [`${V1}/questions.jsonl`]);
  const { code, stdout } = await bench("compare --json", [V1, "today"]);
  expect(code).toBe(0);
  expect(JSON.parse(stdout).changes).toMatchObject([{ questions: 4, base: { accuracy: 0.625 } }]);
});

test("every line of a version 1 run is read, with no field lost", async () => {
  expect((await bench("merge --out copy", [V1])).code).toBe(0);
  const linesIn = (file) =>
    textOf(file)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  for (const file of ["questions.jsonl", "calls.jsonl"])
    expect(linesIn(`copy/${file}`)).toEqual(linesIn(`${V1}/${file}`));
  expect(resultsIn("copy")).toEqual(resultsIn(V1));
  expect(textOf("copy/report.html").match(/class="question"/g)).toHaveLength(8);
});
