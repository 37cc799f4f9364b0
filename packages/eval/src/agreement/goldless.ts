import { UsageError } from "@tl/core";
import type { Run } from "../store/read-run.js";

export function assertHasGolds({ manifest, dir }: Pick<Run, "manifest" | "dir">, use: string): void {
  if (!manifest.goldless) return;
  throw new UsageError(`${use} needs right answers, and the questions of ${dir} have none. Add them, or use tl-bench learn.`);
}
