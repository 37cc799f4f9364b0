import { disagree, type CriticMode } from "../adjudicator/adjudicate.js";
import { verify } from "../adjudicator/verifier.js";
import { Opening } from "../budget/opening.js";
import { Stop } from "../call/stop.js";
import { runAttempt } from "../strategy/attempt.js";
import { createContext } from "../strategy/create-context.js";
import type { Draft } from "../strategy/draft.js";
import { childScope, type Scope } from "../strategy/scope.js";
import type { Strategy } from "../strategy/strategy.js";
import type { Finished } from "./result.js";

export interface StageRun {
  id: string;
  index: number;
  strategies: readonly Strategy[];
  earlier: readonly Finished[];
  criticMode: CriticMode;
}

/** Runs a stage's strategies at once, and verifies each answer as it comes. */
export async function runStage(root: Scope, stage: StageRun): Promise<Finished[]> {
  const { run } = root;
  const { strategies, criticMode } = stage;
  const drafts = new Map(stage.earlier.flatMap(({ strategy, draft }) => (draft ? [[strategy, draft] as const] : [])));
  const opening = (run.opening = new Opening(drafts.size === 0 ? strategies.map(({ name }) => name) : []));
  const stop = new Stop(root.stop);
  const heldTime = new Stop(undefined, run.softDeadline);

  // The time held back is taken only once there is something to judge; until then an answer matters more.
  const takeHeldTime = (): void => {
    if (!heldTime.error || drafts.size === 0) return;
    const contested = criticMode === "on-disagreement" && disagree([...drafts.values()], run.rules);
    if (contested || criticMode === "always" || run.verifier) stop.expire();
  };
  const unlisten = heldTime.listen(takeHeldTime);

  async function runOne(strategy: Strategy): Promise<Finished> {
    const { name } = strategy;
    const onOffer = (draft: Draft): void => {
      drafts.set(name, draft);
      takeHeldTime();
    };
    const attempt = { strategy, id: name, parent: stage.id, onOffer, contextFor: createContext };
    const outcome = await runAttempt({ ...root, stop }, attempt);
    opening.arrive(name);
    if (outcome.draft) onOffer(outcome.draft);
    const verdict = outcome.draft && (await verify(childScope(root, { id: `${name}/candidate` }), outcome.draft));
    return { ...outcome, strategy: name, stage: stage.index, verdict };
  }

  try {
    return await Promise.all(strategies.map(runOne));
  } finally {
    unlisten();
    heldTime.fire();
    stop.fire();
  }
}
