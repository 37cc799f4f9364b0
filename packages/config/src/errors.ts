import { UsageError } from "@tl/core";

export function firstLine(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return (message.trim().split("\n")[0] ?? "").replace(/[.:]\s*$/, "");
}

/** Says where a mistake was made, once: the innermost place that is known wins. */
export async function located<T>(where: string | undefined, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!where || !UsageError.is(error) || error.code === "config") throw error;
    throw new UsageError(`${where}: ${error.message}`, { code: "config", cause: error });
  }
}
