import { extractAnswer } from "@tl/core";
import type { Dataset, Question, Sample } from "../dataset/question.js";

/** The recording's own answer if it has one, or else what core reads in its text. */
export function answerOf({ answer, text = "" }: Sample): string | undefined {
  if (answer === null) return undefined;
  return extractAnswer(answer === undefined ? text : `Answer: ${answer}`)?.answer;
}

/** Questions that carry their recording's verdicts. An answer that is labelled both ways is left to the gold. */
export function withLabels({ questions, recordings }: Dataset): Question[] {
  return questions.map((question) => {
    const verdicts = new Map<string, Set<boolean>>();
    for (const sample of question.checker ? [] : (recordings.get(question.id) ?? [])) {
      const answer = sample.correct === undefined ? undefined : answerOf(sample);
      if (answer !== undefined)
        verdicts.set(answer, (verdicts.get(answer) ?? new Set<boolean>()).add(!!sample.correct));
    }
    const labels = [...verdicts].flatMap(([answer, seen]): [string, boolean][] =>
      seen.size === 1 ? [[answer, seen.has(true)]] : [],
    );
    return labels.length > 0 ? { ...question, labels } : question;
  });
}
