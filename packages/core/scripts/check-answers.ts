// Measures gradeReply and game24 against recorded labels. Exits 1 when a figure is worse than its limit.
// Usage: check-answers.ts [DATA_FOLDER] [--list]
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gunzipSync } from "node:zlib";
import { z } from "zod";
import { extractAnswer, game24, gradeReply } from "../src/answer/index.js";

const { values, positionals } = parseArgs({ options: { list: { type: "boolean" } }, allowPositionals: true });
const folder = positionals[0] ?? "../shared/data";
if (!existsSync(join(folder, "replies"))) {
  console.error(`No replies folder in ${folder}. Pass the folder of recorded model outputs as an argument.`);
  process.exit(2);
}

interface Verdict {
  id: string;
  label: boolean;
  ours: boolean;
  shown: string;
}

const question = z.object({ id: z.string(), question: z.string(), gold: z.string() });
const reply = question.extend({ aliases: z.array(z.string()).default([]), reply: z.string(), correct: z.boolean() });
const sample = z.object({ text: z.string().optional(), answer: z.string().nullish(), correct: z.boolean() });

function load<Schema extends z.ZodType>(file: string, schema: Schema): z.output<Schema>[] {
  const lines = gunzipSync(readFileSync(join(folder, `${file}.jsonl.gz`)))
    .toString()
    .trim()
    .split("\n");
  return lines.map((line) => schema.parse(JSON.parse(line)));
}

const show = (text: string, gold: string): string =>
  JSON.stringify({ gold, read: extractAnswer(text)?.answer.slice(0, 120) ?? null });

function replies(file: string): Verdict[] {
  return load(file, reply).map((row) => ({
    id: row.id,
    label: row.correct,
    ours: gradeReply(row.reply, [row.gold, ...row.aliases]),
    shown: show(row.reply, row.gold),
  }));
}

const samples =
  (judge: (text: string, row: z.output<typeof question>) => boolean) =>
  (file: string): Verdict[] =>
    load(file, question.extend({ samples: z.array(sample) })).flatMap((row) =>
      row.samples.map(({ text, answer, correct }, index) => {
        const written = text ?? answer ?? "";
        return { id: `${row.id}#${index}`, label: correct, ours: judge(written, row), shown: show(written, row.gold) };
      }),
    );
const graded = samples((text, row) => gradeReply(text, row.gold));
const verified = samples((text, row) => game24()(extractAnswer(text)?.answer ?? "", row));

/** The limits are the counts last measured, so any new disagreement shows. docs/grading.md explains them. */
const CHECKS: [file: string, judge: (file: string) => Verdict[], maxAccepted: number, maxRejected: number][] = [
  ["replies/gsm8k-gpt3", replies, 0, 0],
  ["replies/bbh-cot", replies, 0, 0],
  ["replies/math-boxed", replies, 9, 0],
  ["replies/mmlu-pro", replies, 7, 9],
  ["replies/natural-program-mixed", replies, 0, 16],
  ["replies/triviaqa-human", replies, 15, 553],
  ["samples/gpt-3.5-turbo__date", graded, 109, 10],
  ["samples/codellama-7b__cruxeval-o", graded, 0, 11],
  ["samples/gpt-4-cot__game24", verified, 0, 0],
];

const table = CHECKS.map(([file, judge, maxAccepted, maxRejected]) => {
  const verdicts = judge(file);
  const disputed = verdicts.filter(({ label, ours }) => label !== ours);
  const accepted = disputed.filter(({ ours }) => ours).length;
  const rejected = disputed.length - accepted;
  if (values.list) for (const { id, ours, shown } of disputed) console.log(ours ? "accepted" : "rejected", id, shown);
  if (accepted > maxAccepted || rejected > maxRejected) {
    console.error(
      `${file} regressed: ${accepted} accepted (limit ${maxAccepted}), ${rejected} rejected (limit ${maxRejected}).`,
    );
    process.exitCode = 1;
  }
  const percent = (count: number): string => `${((100 * count) / verdicts.length).toFixed(2)}%`;
  return {
    file,
    rows: verdicts.length,
    agreement: percent(verdicts.length - disputed.length),
    "accepted, labelled wrong": `${accepted} (${percent(accepted)})`,
    "rejected, labelled right": rejected,
  };
});
console.table(table);
