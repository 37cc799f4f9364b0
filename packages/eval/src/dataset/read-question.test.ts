import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gradeReply } from "@tl/core";
import { afterAll, describe, expect, test } from "vitest";
import { loadDataset } from "./load-dataset.js";

const root = mkdtempSync(join(tmpdir(), "tl-question-"));
const dir = join(root, "set");
mkdirSync(dir);
afterAll(() => rmSync(root, { recursive: true }));

function load(text, options?) {
  writeFileSync(join(dir, "q.csv"), text);
  return loadDataset(join(dir, "q.csv"), options);
}

describe("options", () => {
  test.each(
    [
      "question,A,B,C,answer\nLiquid?,Iron,Zinc,Mercury,C",
      "question;Option 1;Option 2;Option 3;answer\nLiquid?;Iron;Zinc;Mercury;mercury",
      "question,choice_a,choice_b,choice_c,choice_d,answer\nLiquid?,Iron,Zinc,Mercury,,(c)",
      "question,options,answer\nLiquid?,A) Iron|B) Zinc|C) Mercury,C",
      [{ question: "Liquid?", choices: ["Iron", "Zinc", "Mercury"], answer: 3 }],
      [{ question: "Liquid?", choices: { label: [..."ABC"], text: ["Iron", "Zinc", "Mercury"] }, answer: "C" }],
    ].map((source) => [source]),
  )("reach the model, and count by letter or text: %j", async (source) => {
    const { questions, warnings } = await (typeof source === "string" ? load(source) : loadDataset(source));
    const input = "Liquid?\nOptions:\n(A) Iron\n(B) Zinc\n(C) Mercury";
    expect([questions, warnings]).toEqual([[{ id: "1", input, golds: ["C", "Mercury"] }], []]);
  });

  test("numbers that could count from 0 or 1 are refused", async () => {
    await expect(loadDataset([{ question: "?", choices: ["x", "y", "z"], answer: 1 }])).rejects.toThrow(
      "from 0 or from 1",
    );
  });

  test("columns that are no options stay out of the question, with a warning", async () => {
    const { questions, warnings } = await load("question,a,b,passage,answer\nSum?,1,2,Long ago,3");
    expect([questions[0].input, warnings]).toEqual([
      "Sum?",
      [expect.stringMatching(/does not see "passage", "a", "b"/)],
    ]);
  });
});

describe("decimal commas", () => {
  test.each([
    ["1250,75", "1250.75"],
    ["1.250,75", "1250.75"],
    ["1 250,75 €", "1250.75"],
    ["-0,5", "-0.5"],
    ["12,5%", "12.5%"],
  ])("%s in a file with semicolons is read as %s, with a warning", async (gold, reply) => {
    const { questions, warnings } = await load(`question;answer\nHow much?;${gold}`);
    expect(gradeReply(`Answer: ${reply}`, questions[0].golds)).toBe(true);
    expect(warnings).toEqual([expect.stringContaining("is read with a decimal comma")]);
  });

  test.each([
    'question,answer\n?,"1250,75"',
    "question\tanswer\n?\t1250,75",
    "question;answer\n?;1,250",
    "question;answer\n?;2,5\n??;2.5",
  ])("where they are doubtful, a warning names the flag that settles it: %j", async (text) => {
    expect((await load(text)).warnings).toEqual([expect.stringContaining("--decimal comma")]);
    const { questions, warnings } = await load(text, { decimal: "comma" });
    expect([questions[0].golds[0], warnings]).toEqual([expect.stringMatching(/^\d+\.\d+$/), []]);
  });
});

test("a turn may be written as OpenAI's API takes it", async () => {
  const call = { id: "1", type: "function", function: { name: "f", arguments: '{"a": 1}' } };
  const messages = [
    { role: "user", content: "Go." },
    { role: "assistant", content: null, tool_calls: [call] },
    { role: "tool", tool_call_id: "1", content: "Again." },
  ];
  const tools = [{ type: "function", function: { name: "f" } }];
  const { questions } = await loadDataset([{ messages, tools, tool_choice: "required", answer: [call] }]);
  expect(questions).toMatchObject([
    {
      tools: [{ name: "f" }],
      toolChoice: "required",
      golds: ['[{"name":"f","arguments":{"a":1}}]'],
      checker: "tool-calls",
    },
  ]);
  expect(questions[0].input.at(-1).toolResults).toMatchObject([{ id: "1", content: "Again." }]);
});

test("an image is read from the dataset's folder, and from nowhere else", async () => {
  for (const folder of [root, dir]) writeFileSync(join(folder, "a.png"), "png");
  const { questions } = await load("question,image,answer\nWhat?,a.png,cat");
  expect(questions[0].input).toMatchObject([{ attachments: [{ mediaType: "image/png", data: "cG5n" }] }]);
  await expect(load("question,image,answer\nWhat?,../a.png,cat")).rejects.toThrow("line 2: ../a.png is outside");
});
