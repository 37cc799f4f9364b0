import { fitsNow } from "../budget/reserve.js";
import { ask, prepareCall, type Ask } from "../call/ask.js";
import { Quote } from "../call/quote.js";
import { seededRandom, shuffled } from "../random.js";
import { field, type Fields } from "../reply/field.js";
import type { Draft } from "../strategy/draft.js";
import type { Scope } from "../strategy/scope.js";
import { AGREEMENT_PROMPT, agreementFields, exhibits, FULL_ROOM, readAgreement } from "./exhibits.js";

export interface RubricScore {
  /** 0 to 3. */
  correctness: number;
  /** 0 to 2. */
  reasoning: number;
  /** 0 to 2. */
  calibration: number;
  total: number;
}

export const TOP_SCORE = 7;

export interface Critique<D> {
  scores: Map<D, RubricScore>;
  explanation: string;
  /** For long answers: each text, and the text that it agrees with in substance. */
  leaders?: Map<string, string>;
}

const PROMPT = `Judge these candidate answers to the question above. {{candidates}}

Work the question out yourself, briefly, then mark each candidate against your own result. Candidates that contradict each other cannot both be right. Order and length are no sign of quality.
- correctness: 0 wrong, 1 probably wrong, 2 probably right, 3 right.
- logic: 0 flawed or missing, 1 has gaps, 2 sound.
- calibration: 0 far surer or less sure than its working warrants, 1 somewhat, 2 as sure as it should be.`;

function rubricAsk(drafts: readonly Draft[], open: boolean, trim: number): Ask<Fields> {
  const reply: Fields = {
    explanation: field.reasoning({ description: "your own working and result, in a few sentences" }),
  };
  drafts.forEach(({ answer: about }, i) => {
    reply[`c${i + 1}_correctness`] = field.score({ max: 3, integer: true, about });
    reply[`c${i + 1}_logic`] = field.score({ max: 2, integer: true, about });
    reply[`c${i + 1}_calibration`] = field.score({ max: 2, integer: true, about });
  });
  const room = {
    answerChars: Math.max(200, FULL_ROOM.answerChars * trim),
    reasoningChars: FULL_ROOM.reasoningChars * trim,
  };
  return {
    prompt: open ? `${PROMPT}\n${AGREEMENT_PROMPT}` : PROMPT,
    values: { candidates: exhibits(drafts, room) },
    reply: { ...reply, ...(open && agreementFields(drafts.length)) },
    json: true,
    floorTokens: 128 + 48 * drafts.length,
    hold: "all",
  };
}

const TRIMS = [1, 0.5, 0.25, 0.1];

/** The most of each candidate that the budget lets the critic see. The question is never trimmed. */
function affordableTrim(scope: Scope, drafts: readonly Draft[], open: boolean): number {
  const fits = (trim: number): boolean => {
    const call = prepareCall(scope, rubricAsk(drafts, open, trim), "");
    return call.models.slice(0, 1).every((model) => fitsNow(scope.account, new Quote(scope, call, model).demand));
  };
  return TRIMS.find(fits) ?? 0;
}

/** Marks every draft in one call. Rejects with a CallError if the critic cannot. */
export async function criticise<D extends Draft>(
  scope: Scope,
  given: readonly D[],
  open: boolean,
): Promise<Critique<D>> {
  const { run } = scope;
  const drafts = shuffled(given, seededRandom(run.seed, run.question.text));
  const trim = await run.world.observe(scope, "critic-room", () => affordableTrim(scope, drafts, open));
  const reply: Record<string, unknown> = await ask(scope, rubricAsk(drafts, open, trim));
  const scores = drafts.map((draft, i): [D, RubricScore] => {
    const mark = (name: string): number => Number(reply[`c${i + 1}_${name}`]);
    const marks = { correctness: mark("correctness"), reasoning: mark("logic"), calibration: mark("calibration") };
    return [draft, { ...marks, total: marks.correctness + marks.reasoning + marks.calibration }];
  });
  const leaders = open
    ? readAgreement(
        drafts.map(({ answer }) => answer),
        reply,
      )
    : undefined;
  return { scores: new Map(scores), explanation: String(reply.explanation), leaders };
}
