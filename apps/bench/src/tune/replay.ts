import { resolveLoop } from "@tl/config/app";
import { createLoop, ModelError, type LoopOptions, type Model, type Result } from "@tl/core";
import { requestKey } from "../run/reply-memo.js";
import { toLoopSpec, type Arrangement } from "./loop-config.js";
import type { StoredRun, StoredTrial } from "./stored-run.js";

export interface Replay {
  options: LoopOptions;
  solve(trial: StoredTrial): Promise<Result>;
  /** The requests that the run has no reply to: calls that failed then, and calls that it never made. */
  unanswered: Set<string>;
}

/** Builds the loop as a config file would, on models that answer a request only if the run made that very request. */
export async function createReplay(stored: StoredRun, arrangement: Arrangement): Promise<Replay> {
  const { spec, originals } = toLoopSpec(arrangement);
  const unanswered = new Set<string>();

  function storedModel(described: Omit<Model, "generate">): Model {
    const model: Model = {
      ...described,
      generate(request) {
        const strategy = originals.get(request.strategy) ?? request.strategy;
        const callId = strategy + request.callId.slice(request.strategy.length);
        const key = requestKey(model, { ...request, strategy, callId });
        const reply = stored.replies.recall(key, request.maxOutputTokens);
        if (reply) return reply;
        unanswered.add(key);
        return Promise.reject(
          new ModelError("The run has no reply to this call.", { code: "not-stored", billed: false }),
        );
      },
    };
    return model;
  }

  const models = stored.manifest.arms.flatMap((arm) => arm.models).map(storedModel);
  const { options } = await resolveLoop(
    {},
    {
      config: { ...stored.settings, ...spec },
      // Never undefined, which would hand the id to its provider.
      resolveModel: ({ id, name }) => models.find((model) => [id, name].includes(model.id)) ?? storedModel({ id }),
    },
  );
  const loop = createLoop(options);
  return {
    options,
    unanswered,
    solve: ({ question, seed }) => loop.solve(question.input, { seed, context: question.context }),
  };
}
