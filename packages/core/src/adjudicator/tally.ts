import { ask } from "../call/ask.js";
import { CallError } from "../call/call-error.js";
import type { Draft, Sample, Tally } from "../strategy/draft.js";
import type { Scope } from "../strategy/scope.js";
import { AGREEMENT_PROMPT, agreementFields, exhibits, readAgreement } from "./exhibits.js";
import { verify } from "./verifier.js";
import { vote } from "./vote.js";

const COMPARED_CHARS = 24_000;

/** One call that says which long answers agree. If it fails, none are taken to. */
async function agreeInSubstance(scope: Scope, answers: readonly string[]): Promise<Map<string, string>> {
  const room = { answerChars: Math.max(400, Math.floor(COMPARED_CHARS / answers.length)), reasoningChars: 0 };
  const candidates = exhibits(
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
  const { rules, verifier } = scope.run;
  const verdicts = verifier ? await Promise.all(drafts.map((draft) => verify(scope, draft))) : [];
  const answers = [...new Set(drafts.map(({ answer }) => answer))];
  const leaders = answers.length > 1 && rules.areOpen(answers) ? await agreeInSubstance(scope, answers) : undefined;
  const ballots = drafts.map((draft, i) => ({
    draft,
    ...verdicts[i],
    answer: leaders?.get(draft.answer) ?? draft.answer,
  }));
  const groups = vote(ballots, (a, b) => rules.same(a, b));

  const chosen = groups[0]?.ballots.reduce((a, b) => ((b.score ?? -Infinity) > (a.score ?? -Infinity) ? b : a));
  const samples: Sample[] = ballots.map(({ draft, answer, ...verdict }) => ({
    // Long answers that agree go under one text, so that later votes can compare them without a model.
    answer: answer === chosen?.answer ? chosen.draft.answer : answer,
    outputTokens: draft.outputTokens,
    ...verdict,
  }));
  while (samples.length < drawn) samples.push({ answer: null });
  return {
    groups: groups.map(({ answers: [answer = ""], ballots: own, pass }) => ({
      answer,
      pass,
      drafts: own.map((b) => b.draft),
    })),
    best: chosen && { ...chosen.draft, samples },
  };
}
