import { adjudicate, type Decision, type Entry } from "../adjudicator/adjudicate.js";
import { isCapped } from "../budget/account.js";
import type { Calibrator } from "../calibrator/calibrator.js";
import { holdBackFor } from "../call/ask.js";
import { childScope, type Scope } from "../strategy/scope.js";
import type { Plan } from "./plan.js";
import type { Finished } from "./result.js";
import { runStage } from "./stage.js";

export interface Progress {
  finished: Finished[];
  decision?: Decision;
  confidence: number;
  /** Stages were left that were not needed. */
  accepted: boolean;
}

const CRITIC_PROMPT_CHARS = { fixed: 1000, perCandidate: 2200 };

function criticScope(root: Scope, plan: Plan, stageId: string, index: number): Scope {
  const frame = { ...root.frame, id: stageId, topName: "critic", roles: { critic: plan.critic } };
  return childScope(root, { id: `critic/${index}`, frame });
}

/** Goes through the stages until one is accepted. Earlier candidates stay in the running. */
export async function runStages(root: Scope, plan: Plan, calibrator: Calibrator): Promise<Progress> {
  const { trace } = root.run;
  const { stages, criticMode } = plan;
  const progress: Progress = { finished: [], confidence: 0, accepted: false };
  for (const [index, { strategies, acceptAt = Infinity }] of stages.entries()) {
    const id = `stage/${index}`;
    const critic = criticScope(root, plan, id, index);
    const { finished } = progress;
    trace.emit({ type: "stage.start", id, parent: "solve", strategies: strategies.map(({ name }) => name) });

    const promptChars =
      CRITIC_PROMPT_CHARS.fixed + CRITIC_PROMPT_CHARS.perCandidate * (finished.length + strategies.length);
    const needsHold = criticMode !== "never" && isCapped(root.account);
    const hold = needsHold ? holdBackFor(critic, { prompt: "", reply: {} }, promptChars) : undefined;
    const added = await runStage(root, { id, index, strategies, earlier: finished, criticMode });
    hold?.release();
    finished.push(...added);

    // A stage that adds no answer leaves the earlier decision standing.
    if (added.some(({ draft }) => draft)) {
      const entries = finished.flatMap(({ draft, strategy, stage, verdict }): Entry | [] =>
        draft ? { ...draft, strategy, stage, verdict } : [],
      );
      progress.decision = await adjudicate(critic, entries, finished.length - entries.length, criticMode);
      progress.confidence = calibrator.confidence(progress.decision.evidence);
    }
    const { decision, confidence } = progress;
    const adjudication = decision?.adjudication ?? { by: "none" };
    trace.emit({
      type: "stage.end",
      id,
      parent: "solve",
      winner: decision?.winner.strategy ?? null,
      confidence,
      evidence: decision?.evidence,
      adjudication,
    });

    if (index === stages.length - 1) break;
    progress.accepted =
      decision !== undefined && (calibrator.gate(decision.evidence) >= acceptAt || decision.evidence.verified === true);
    const refused = !decision && finished.some(({ error }) => error?.code === "refusal");
    if (progress.accepted || refused || root.stop.error?.code === "aborted") break;
  }
  return progress;
}
