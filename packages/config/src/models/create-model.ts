import { UsageError, type Model } from "@tl/core";
import type { ModelSettings } from "../file/config.js";
import { importPeer, PROVIDERS } from "../first-party.js";
import { defined } from "../values.js";
import type { ModelId } from "./model-id.js";

export type ProviderSettings = Omit<ModelSettings, "concurrency" | "perMinute">;

function keyIn(variable: string | undefined, id: string): string | undefined {
  if (variable === undefined) return undefined;
  // Without this the provider would fall back on its usual variable, and send that key to another server.
  const key = process.env[variable]?.trim();
  if (!key) throw new UsageError(`${id} takes its key from ${variable}, which is not set. Set it.`);
  return key;
}

export async function createModel({ provider, name, id }: ModelId, settings: ProviderSettings): Promise<Model> {
  const { apiKeyEnv, ...rest } = settings;
  // Each provider checks its own options, `effort` among them.
  const options = defined({ ...rest, apiKey: keyIn(apiKeyEnv, id) }) as object;
  switch (provider) {
    case "anthropic":
      return (await importPeer("@tl/provider-anthropic", PROVIDERS.anthropic)).anthropic(name, options);
    case "local":
      return (await importPeer("@tl/provider-local", PROVIDERS.local)).local(name || undefined, options);
    case "mock": {
      const skill = name ? Number(name) : undefined;
      if (skill !== undefined && !(skill >= 0 && skill <= 1)) {
        throw new UsageError(`The simulator's skill is a number from 0 to 1, not "${name}". Try mock:0.7.`);
      }
      return (await import("@tl/core/mock")).mock({ skill, price: settings.price });
    }
    case "recorded":
      throw new UsageError(`"${id}" plays a dataset's recorded replies, so only tl-bench can use it.`);
    default:
      return (await importPeer("@tl/provider-openai", PROVIDERS.openai))[provider](name, options);
  }
}
