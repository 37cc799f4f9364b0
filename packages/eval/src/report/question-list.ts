import { passagesOf, type Answer, type Item, type RunPage } from "@tl/viewer/report";
import { count, opening } from "@tl/viewer/text";
import { questionText, type Question } from "../dataset/question.js";
import { inShard, trialsPerArm, type Run } from "../store/read-run.js";
import { loopAnswer, type Clip } from "./answers.js";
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

/** A question with its context, the conversation before it, and its golds. */
export function askedOf(question: Question, clip: Clip, mayDraw: (url: string) => boolean): Omit<Item, "answers"> {
  const { id, input, context, golds } = question;
  const text = questionText(question);
  const turns = typeof input === "string" ? [] : passagesOf(input, mayDraw);
  // The last turn is the question itself, which is shown below, so only what came with it stays.
  const last = turns.at(-1);
  if (last?.text === text && !last.toolCalls)
    turns.splice(-1, 1, ...(last.images ? [{ label: "Attached", images: last.images }] : []));
  const passages = [...(context ? [{ label: "Context", text: context }] : []), ...turns];
  return {
    id,
    question: clip(text),
    passages:
      passages.length > 0 ? passages.map((each) => ({ ...each, text: each.text && clip(each.text) })) : undefined,
    expected: golds.map((gold) => ({ text: clip(gold) })),
  };
}

/** A run's questions in the dataset's order, each with every model's and every repeat's result. */
export async function questionList(run: Run): Promise<RunPage["questions"]> {
  const { manifest } = run;
  const { arms, repeats } = manifest;
  const perQuestion = arms.length * repeats;
  const total = trialsPerArm(manifest) / repeats;
  const listed = Math.min(total, MAX_QUESTIONS, Math.ceil(MAX_RESULTS / perQuestion));
  const room = Math.min(MAX_CHARS, Math.floor(CHARS_FOR_EACH_KIND_OF_TEXT / (listed * perQuestion)));
  const clip: Clip = (text) => (text.length > room ? `${opening(text, room)} [the rest is in the run's files]` : text);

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
    own[place] = Buffer.from(JSON.stringify(loopAnswer(line, label.join(", "), clip)));
  }

  async function* items(): AsyncGenerator<Item> {
    const mayDraw = imageBudget();
    for await (const question of run.questions()) {
      const own = answers.get(question.id)?.filter(Boolean) ?? [];
      if (own.length === 0) continue;
      yield {
        ...askedOf(question, clip, mayDraw),
        answers: own.map((bytes) => JSON.parse(bytes.toString()) as Answer),
        scores: pairs.scores(positions.get(question.id) ?? 0),
      };
    }
  }
  const loops = pairs.rows.flatMap(({ strategy }, index) => (strategy === undefined ? index : []));
  const [firstLoop = 0, secondLoop] = loops;
  return {
    items: items(),
    comparison: {
      rows: pairs.rows.map(({ name }) => name),
      pairs: pairs.sentences(),
      first: [firstLoop, secondLoop ?? 0],
    },
    notes:
      listed < total
        ? [`These are the first ${count(listed)}. Another ${count(total - listed)} are in results.jsonl.`]
        : [],
  };
}
