import { UsageError } from "@tl/core";
import type { LocalModel, LocalOptions } from "@tl/provider-local";
import { firstLine } from "../errors.js";
import type { LoopConfig } from "../file/config.js";
import { importPeer, PROVIDERS } from "../first-party.js";
import type { ResolveModel } from "./model-pool.js";

const capped = (maxOutputTokens: number): { main: { maxOutputTokens: number } } => ({ main: { maxOutputTokens } });

/** Four short calls make one batch. A critic this small would spend half a minute reading its prompt. */
export const EMBEDDED_LOOP: LoopConfig = {
  model: "local",
  strategies: [
    { use: "direct", roles: capped(128) },
    { use: "cot", roles: capped(320) },
    { use: "self-consistency", options: { samples: 2 }, roles: capped(320) },
  ],
  critic: false,
  budget: { maxSeconds: 90 },
};

export interface Embedded {
  /** For `resolveLoop`, which fills `models`. */
  resolveModel: ResolveModel;
  models: LocalModel[];
  /** Call it before the first question, whose time limit would otherwise pay for the download. */
  load: (signal?: AbortSignal) => Promise<void>;
  dispose: () => Promise<void>;
}

/** Keeps hold of a loop's `local` models, which an app must load and dispose of. */
export function embeddedModels(hooks: Pick<LocalOptions, "onDownloadStart" | "onDownloadProgress"> = {}): Embedded {
  const models: LocalModel[] = [];
  return {
    models,
    async resolveModel({ provider, name }, settings) {
      if (provider !== "local") return undefined;
      const { local } = await importPeer("@tl/provider-local", PROVIDERS.local);
      models.push(local(name || undefined, { ...settings, ...hooks }));
      return models.at(-1);
    },
    async load(signal) {
      try {
        for (const model of models) await model.load({ signal });
      } catch (error) {
        if (signal?.aborted) throw error;
        throw new UsageError(`${firstLine(error)}.`, { cause: error });
      }
    },
    async dispose() {
      await Promise.all(models.map((model) => model.dispose()));
    },
  };
}
