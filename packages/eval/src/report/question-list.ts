import { parseJson, stringifyJson } from "@tl/core/decision";
import {
  fieldContent,
  fieldsIn,
  passagesOf,
  toolsPassage,
  type Answer,
  type Content,
  type Item,
  type RunPage,
} from "@tl/viewer/report";
import { count } from "@tl/viewer/text";
import type { GoldCall } from "../dataset/golds.js";
import { questionText, type Question } from "../dataset/question.js";
import { inShard, trialsPerArm, type Run } from "../store/read-run.js";
import { clip, loopAnswer } from "./answers.js";
import { RowPairs } from "./row-pairs.js";

// A browser copes with a page of about this size.
const MAX_QUESTIONS = 20_000;
const MAX_RESULTS = 40_000;
const CHARS_FOR_EACH_KIND_OF_TEXT = 12_000_000;
const MAX_CHARS = 20_000;
const MAX_IMAGE_CHARS = 20_000_000;

/** Admits images to a page until they would make it too large. */
export function imageBudget(): (url: string) => boolean {
  let left = MAX_IMAGE_CHARS;
  return ({ length }) => (left -= length) >= 0;
}

function goldContent(gold: string, { checker }: Question, chars: number): Content {
  if (checker !== "tool-calls") {
    const fields = fieldsIn(gold);
    return fields.length > 0 ? fieldContent(fields, chars) : { text: clip(gold, chars) };
  }
  const toolCalls = (parseJson(gold) as GoldCall[]).map(({ name, arguments: exact, accept }) => ({
    name,
    arguments: clip(accept ? `any of ${stringifyJson(accept)}` : stringifyJson(exact ?? {}), chars),
  }));
  return toolCalls.length > 0 ? { toolCalls } : { text: "No call of a tool." };
}

/** Puts the gold's value beside each wrong field. With several golds, it is not known which was meant. */
function withExpected(answer: Answer, { golds }: Question, chars: number): Answer {
  if (!answer.fields || golds.length !== 1) return answer;
  const gold = new Map(fieldsIn(golds[0]).map(({ pointer, value }) => [pointer, value]));
  const fields = answer.fields.map((field) =>
    field.mark === "wrong" ? { ...field, expected: clip(gold.get(field.pointer) ?? "nothing", chars) } : field,
  );
  return { ...answer, fields };
}

/** A question with its context, its tools, the conversation before it, and its golds. */
export function askedOf(question: Question, chars: number, mayDraw: (url: string) => boolean): Omit<Item, "answers"> {
  const { id, input, context, golds, tools } = question;
  const text = questionText(question);
  const turns = typeof input === "string" ? [] : passagesOf(input, mayDraw);
  // The last turn is the question itself, which is shown below, so only what came with it stays.
  const last = turns.at(-1);
  if (last?.text === text && !last.toolCalls)
    turns.splice(-1, 1, ...(last.images ? [{ label: "Attached", images: last.images }] : []));
  const passages = [...(context ? [{ label: "Context", text: context }] : []), ...toolsPassage(tools), ...turns];
  return {
    id,
    question: clip(text, chars),
    passages:
      passages.length > 0
        ? passages.map((each) => ({ ...each, text: each.text && clip(each.text, chars) }))
        : undefined,
    expected: golds.map((gold) => goldContent(gold, question, chars)),
  };
}

/** A run's questions in the dataset's order, each with every model's and every repeat's result. */
export async function questionList(run: Run): Promise<RunPage["questions"]> {
  const { manifest } = run;
  const { arms, repeats } = manifest;
  const perQuestion = arms.length * repeats;
  const total = trialsPerArm(manifest) / repeats;
  const listed = Math.min(total, MAX_QUESTIONS, Math.ceil(MAX_RESULTS / perQuestion));
  const chars = Math.min(MAX_CHARS, Math.floor(CHARS_FOR_EACH_KIND_OF_TEXT / (listed * perQuestion)));

  const positions = new Map<string, number>();
  // As bytes, which take less memory than objects and are outside the heap.
  const answers = new Map<string, Buffer[]>();
  for await (const { id } of run.questions()) {
    if (answers.size < listed && inShard(manifest, positions.size)) answers.set(id, []);
    positions.set(id, positions.size);
  }
  const pairs = new RowPairs(manifest);
  for await (const line of run.results()) {
    pairs.add(positions.get(line.id) ?? 0, line);
    const own = answers.get(line.id);
    if (!own) continue;
    const label = [arms.length > 1 ? line.model : "The loop", ...(repeats > 1 ? [`repeat ${line.repeat + 1}`] : [])];
    const place = arms.findIndex(({ model }) => model === line.model) * repeats + line.repeat;
    own[place] = Buffer.from(JSON.stringify(loopAnswer(line, label.join(", "), chars)));
  }

  async function* items(): AsyncGenerator<Item> {
    const mayDraw = imageBudget();
    for await (const question of run.questions()) {
      const own = answers.get(question.id)?.filter(Boolean) ?? [];
      if (own.length === 0) continue;
      yield {
        ...askedOf(question, chars, mayDraw),
        answers: own.map((bytes) => withExpected(JSON.parse(bytes.toString()) as Answer, question, chars)),
        scores: pairs.scores(positions.get(question.id) ?? 0),
      };
    }
  }
  const loops = pairs.rows.flatMap(({ strategy }, index) => (strategy === undefined ? index : []));
  const [firstLoop = 0, secondLoop] = loops;
  return {
    items: items(),
    comparison: {
      rows: pairs.rows.map(({ name, model }) => ({ name, group: model })),
      pairs: pairs.sentences(),
      first: [firstLoop, secondLoop ?? 0],
    },
    notes:
      listed < total
        ? [`These are the first ${count(listed)}. Another ${count(total - listed)} are in results.jsonl.`]
        : [],
  };
}
