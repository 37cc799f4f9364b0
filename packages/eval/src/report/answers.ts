import type { Candidate, Result } from "@tl/core";
import { toolCallsOf, whyItWon, type Answer, type Content, type Mark } from "@tl/viewer/report";
import { opening, plural } from "@tl/viewer/text";
import type { Outcome, ResultLine } from "../store/records.js";
import { dollars, percent } from "./format.js";

/** A result line keeps more of core's result than its schema checks, and one from an older release may lack any of it. */
type Stored<Checked, Whole> = Checked & Partial<Omit<Whole, keyof Known<Checked>>>;
type Known<T> = { [Key in keyof T as string extends Key ? never : Key]: T[Key] };
type StoredCandidate = Stored<ResultLine["candidates"][number], Candidate>;

export type Clip = (text: string) => string;

const MAX_VOTES = 6;
const VOTE_CHARS = 40;

export function markOf({ correct, status, failure }: Pick<Outcome, "correct" | "status" | "failure">): Mark {
  if (status === "abstained") return "abstained";
  if (failure !== undefined || status !== "answered") return "error";
  return correct ? "right" : "wrong";
}

export function contentOf(said: { answer: string | null } & Pick<Result, "toolCalls">, clip: Clip): Content {
  const toolCalls = toolCallsOf(said.toolCalls)?.map((call) => ({ ...call, arguments: clip(call.arguments) }));
  return { text: said.answer === null ? undefined : clip(said.answer), toolCalls };
}

function votes(samples: StoredCandidate["samples"] = []): string | undefined {
  if (samples.length < 2) return undefined;
  const times = new Map<string | null, number>();
  for (const { answer = null } of samples) times.set(answer, (times.get(answer) ?? 0) + 1);
  const shown = [...times]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MAX_VOTES)
    // Each answer is isolated, or a right-to-left one would trade places with the counts around it.
    .map(([answer, n]) => `${n} × ${answer === null ? "(lost)" : `\u2068${opening(answer, VOTE_CHARS)}\u2069`}`);
  return `Samples: ${shown.join(", ")}${times.size > MAX_VOTES ? ", …" : ""}`;
}

const lines = (...all: (string | false | null | undefined)[]): string[] | undefined =>
  all.some(Boolean) ? all.filter((line): line is string => Boolean(line)) : undefined;

function candidateAnswer(candidate: StoredCandidate, line: ResultLine, clip: Clip): Answer {
  const { strategy, status, turn, verdict, error, reasoning, samples } = candidate;
  const marks = (line.adjudication as Result["adjudication"] | undefined)?.scores?.find(
    (each) => each.strategy === strategy,
  );
  return {
    label: strategy,
    mark: markOf({ status, correct: candidate.correct }),
    badge: strategy === line.winner ? "winner" : undefined,
    ...contentOf(turn ? { answer: turn.text, toolCalls: turn.toolCalls } : candidate, clip),
    reasoning: reasoning ? clip(reasoning) : undefined,
    notes: lines(
      error ? clip(`${error.code}: ${error.message}`) : status !== "answered" && status,
      votes(samples),
      marks &&
        `Critic: ${marks.total}/7 (correctness ${marks.correctness}/3, reasoning ${marks.reasoning}/2, calibration ${marks.calibration}/2)`,
      verdict?.pass !== undefined &&
        (verdict.pass
          ? "The verifier passed it."
          : `Rejected${verdict.error ? `: ${clip(verdict.error)}` : " by the verifier."}`),
      verdict?.score !== undefined && `Verifier's score: ${verdict.score.toFixed(2)}`,
    ),
  };
}

/** The loop's answer to one question, with every candidate and why the winner won. */
export function loopAnswer(line: ResultLine, label: string, clip: Clip): Answer {
  const { confidence, calibrated, usage, failure, winner } = line;
  const { adjudication, evidence } = line as Partial<Pick<Result, "adjudication" | "evidence">>;
  const mark = markOf(line);
  const alone = line.solos
    .filter(
      ({ strategy, answer }) => !line.candidates.some((own) => own.strategy === strategy && own.answer === answer),
    )
    .map((solo): Answer => ({
      label: `${solo.strategy}, run alone`,
      mark: markOf(solo),
      ...contentOf(solo, clip),
      notes: lines(solo.failure),
    }));
  const facts = [
    confidence !== null &&
      line.answer !== null &&
      `${calibrated ? "" : "uncalibrated "}confidence ${percent(confidence)}`,
    plural(usage.calls, "call"),
    usage.costUsd !== null && dollars(usage.costUsd),
  ];
  return {
    label,
    mark,
    ...contentOf(line, clip),
    notes: lines(
      mark === "abstained" && `It abstained. This best guess was ${line.guessCorrect ? "right" : "wrong"}.`,
      mark === "error" &&
        (failure === "ungraded" ? "The grader gave no verdict." : `No answer: ${failure ?? line.status}.`),
      facts.filter(Boolean).join(" · "),
    ),
    why:
      winner !== null && adjudication
        ? whyItWon({ winner, adjudication, evidence, candidates: line.candidates })
        : undefined,
    explanation: adjudication?.explanation ? clip(adjudication.explanation) : undefined,
    candidates: [...line.candidates.map((candidate) => candidateAnswer(candidate, line, clip)), ...alone],
    tags: lines(mark === "wrong" && line.candidates.some(({ correct }) => correct) && "lost"),
    group: line.model,
    confidence: confidence ?? undefined,
    cost: usage.costUsd ?? usage.inputTokens + usage.outputTokens,
  };
}
