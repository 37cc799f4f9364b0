import { decide, disagree, finalistsOf, isRefused, type Decision } from "../adjudicator/decide.js";
import { isCapped } from "../budget/account.js";
import type { Admission } from "../budget/admission.js";
import { accepts, type Calibrator } from "../calibrator/calibrator.js";
import { criticise, holdForCritic } from "../critic/rubric.js";
import { CallError, failureOf } from "../model/failure.js";
import { Path } from "../runtime/path.js";
import type { Scope } from "../runtime/scope.js";
import type { Candidate } from "../trace/result.js";
import { Span } from "../trace/span.js";
import { voteByField, votesByField } from "./fields.js";
import type { Plan } from "./plan.js";
import { runStage } from "./run-stage.js";

export interface Progress {
  candidates: Candidate[];
  decision?: Decision;
  confidence: number;
  /** Stages were left that were not needed. */
  accepted: boolean;
}

/** Decides with the critic where the plan calls for it. If the critic fails, the vote decides. */
async function adjudicate(critic: Scope, candidates: Candidate[], plan: Plan): Promise<Decision | undefined> {
  const byField = votesByField(plan, critic.solve.rules);
  // A critic's choice among whole answers would only break ties between fields, which is not worth a call.
  const criticMode = byField && plan.criticMode === "on-disagreement" ? "never" : plan.criticMode;
  const whole = await decideWhole(critic, candidates, criticMode);
  return whole && byField ? voteByField(critic, candidates, whole) : whole;
}

async function decideWhole(
  critic: Scope,
  candidates: Candidate[],
  criticMode: Plan["criticMode"],
): Promise<Decision | undefined> {
  const { rules } = critic.solve;
  const finalists = finalistsOf(candidates);
  const judged = criticMode === "always" || (criticMode === "on-disagreement" && disagree(finalists, rules.same));
  try {
    return decide(candidates, rules, judged ? await criticise(critic, finalists) : undefined);
  } catch (thrown) {
    if (!CallError.is(thrown)) throw thrown;
    const decision = decide(candidates, rules);
    return decision && { ...decision, adjudication: { by: "vote", error: failureOf(thrown) } };
  }
}

/** Goes through the stages until one is accepted. Earlier candidates stay in the running. */
export async function runStages(root: Scope, plan: Plan, admission: Admission, by: Calibrator): Promise<Progress> {
  const { trace } = root.span;
  const progress: Progress = { candidates: [], confidence: 0, accepted: false };
  const { candidates } = progress;
  for (const [index, stage] of plan.stages.entries()) {
    const { strategies } = stage;
    const id = `stage/${index}`;
    const [path, span] = [new Path(`critic/${index}`), new Span(trace, id, root.span)];
    const critic: Scope = { ...root, strategy: "critic", roles: { critic: plan.critic }, path, span };
    trace.emit({ type: "stage.start", id, parent: "solve", strategies: strategies.map(({ name }) => name) });

    const needsHold = plan.criticMode !== "never" && isCapped(root.account);
    const hold = needsHold ? holdForCritic(critic, candidates.length + strategies.length) : undefined;
    const added = await runStage(root, { plan, admission, index, strategies, earlier: candidates });
    hold?.release();
    candidates.push(...added);

    // A stage that adds no answer leaves the earlier decision standing.
    if (added.some(({ answer }) => answer !== null)) progress.decision = await adjudicate(critic, candidates, plan);
    const { winner, evidence, adjudication = { by: "none" as const } } = progress.decision ?? {};
    const confidence = (progress.confidence = evidence ? by.confidence(evidence) : 0);
    const ended = { winner: winner?.strategy ?? null, confidence, evidence, adjudication };
    const merged = progress.decision?.adjudication.merged && { merged: winner?.answer };
    trace.emit({ type: "stage.end", id, parent: "solve", ...ended, ...merged });

    if (index === plan.stages.length - 1) break;
    progress.accepted = evidence !== undefined && accepts(evidence, stage, by);
    if (progress.accepted || isRefused(candidates) || root.stop.error?.code === "aborted") break;
  }
  return progress;
}
