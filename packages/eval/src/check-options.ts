import { UsageError } from "@tl/core";
import { z } from "zod";

/** Refuses unknown keys too: a misspelt cap or limit would otherwise be no limit. */
export function checkOptions(caller: string, options: unknown, shape: z.ZodRawShape): void {
  const [issue] = z.strictObject(shape).safeParse(options).error?.issues ?? [];
  if (issue) throw new UsageError(`${[caller, ...issue.path].join(" ")}: ${issue.message}.`);
}
