import type { Loop, LoopOptions } from "@tl/core";
import { digest } from "../hash.js";
import { asJson } from "../run/arm.js";

/** A digest for each setting that shapes a loop's answers. It can travel: it holds no key, path or code. */
export type Identity = Record<string, string>;

const FINGERPRINT = "strategies or critic";

export function identityOf(loop: Loop, options: LoopOptions): Identity {
  const { model, strategies, stages, critic, retry, wrapModel, budget = {}, ...settings } = options;
  const described = Object.entries({ model: loop.spec.model, ...(asJson(settings) as object) });
  const caps = Object.entries(budget).map(([cap, value]) => [`budget.${cap}`, value] as const);
  const digests = [...described, ...caps].flatMap(([name, value]) =>
    value === undefined ? [] : [[name, digest(value)]],
  );
  return { ...(Object.fromEntries(digests) as Identity), [FINGERPRINT]: loop.fingerprint };
}

/** The names of the settings in which two loops differ. */
export function differences(a: Identity, b: Identity): string[] {
  const names = Object.keys({ ...a, ...b }).filter((name) => a[name] !== b[name]);
  // The fingerprint covers the model too.
  return names.includes("model") ? names.filter((name) => name !== FINGERPRINT) : names;
}

export const fingerprintIn = (identity: Identity): string => identity[FINGERPRINT] ?? "unknown";
