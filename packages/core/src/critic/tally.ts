import { groupVotes } from "../adjudicator/vote.js";
import { CallError } from "../model/failure.js";
import type { Draft, Sample, Tally } from "../question/draft.js";
import { ask } from "../runtime/ask.js";
import type { Scope } from "../runtime/scope.js";
import { AGREEMENT_PROMPT, agreementFields, quoteCandidates, readAgreement } from "./candidate-prompt.js";

const COMPARED_CHARS = 24_000;

/** One call that says which long answers agree. If it fails, none are taken to. */
async function agreeInSubstance(scope: Scope, answers: readonly string[]): Promise<Map<string, string>> {
  const room = { answerChars: Math.max(400, Math.floor(COMPARED_CHARS / answers.length)), reasoningChars: 0 };
  const candidates = quoteCandidates(
    answers.map((answer) => ({ answer })),
    room,
  );
  try {
    const reply = await ask(scope, {
      prompt: `Compare these candidate responses to the question above. {{candidates}}\n\n${AGREEMENT_PROMPT}`,
      values: { candidates },
      reply: agreementFields(answers.length),
      json: true,
      temperature: 0,
    });
    return readAgreement(answers, reply);
  } catch (error) {
    if (!CallError.is(error)) throw error;
    return new Map();
  }
}

export async function tally(scope: Scope, drafts: readonly Draft[], drawn = drafts.length): Promise<Tally> {
  const { rules, judge } = scope.solve;
  const verdicts = judge.hasVerifier ? await Promise.all(drafts.map((draft) => judge.verify(scope, draft))) : [];
  const answers = [...new Set(drafts.map(({ answer }) => answer))];
  const leaders = answers.length > 1 && rules.areOpen(answers) ? await agreeInSubstance(scope, answers) : undefined;
  const votes = drafts.map((draft, i) => ({
    draft,
    ...verdicts[i],
    answer: leaders?.get(draft.answer) ?? draft.answer,
  }));
  const groups = groupVotes(votes, rules);

  const chosen = groups[0]?.votes.reduce((a, b) => ((b.score ?? -Infinity) > (a.score ?? -Infinity) ? b : a));
  const samples: Sample[] = votes.map(({ draft, answer, ...verdict }) => ({
    // Long answers that agree go under one text, so that later votes can compare them without a model.
    answer: answer === chosen?.answer ? chosen.draft.answer : answer,
    outputTokens: draft.outputTokens,
    ...verdict,
  }));
  while (samples.length < drawn) samples.push({ answer: null });
  return {
    groups: groups.map(({ answers: [answer = ""], votes: own, pass }) => ({
      answer,
      pass,
      drafts: own.map((b) => b.draft),
    })),
    best: chosen && { ...chosen.draft, samples },
  };
}
