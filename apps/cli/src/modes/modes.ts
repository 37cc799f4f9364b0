import type { StrategyRef } from "@tl/config/app";

export type Family = "aot" | "l2t" | "hybrid" | "got" | "far";

export interface Mode {
  family: Family;
  strategy: StrategyRef;
}

export const DEFAULT_MODE = "aot-assess-first";

/** llm-reasoning-framework's default time limits. */
const SECONDS: Partial<Record<Family, number>> = { aot: 60, l2t: 120, got: 300, far: 180 };

function routes(family: Family): Record<"always" | "assess-first" | "never" | "direct", Mode> {
  const alone = { use: family, budget: { maxSeconds: SECONDS[family] } };
  const guarded = { use: "fallback", options: { primary: alone, fallback: "direct" } };
  return {
    always: { family, strategy: guarded },
    "assess-first": { family, strategy: { use: "assess-first", options: { hard: guarded } } },
    never: { family, strategy: "direct" },
    // There, these two fall back in their direct modes too.
    direct: { family, strategy: family === "hybrid" || family === "far" ? guarded : alone },
  };
}

export const MODES: Readonly<Record<string, Mode>> = {
  ...Object.fromEntries(
    (["aot", "hybrid", "got", "far"] as const).flatMap((family) =>
      Object.entries(routes(family)).map(([route, mode]) => [`${family}-${route}`, mode]),
    ),
  ),
  l2t: routes("l2t").always,
  "l2t-direct": routes("l2t").direct,
};
