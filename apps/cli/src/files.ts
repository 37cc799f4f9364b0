import { statSync } from "node:fs";
import { resolve } from "node:path";
import { readText } from "@tl/config/app";
import { readTraces, UsageError, type Trace } from "@tl/core";

const MAX_TRACE_MEGABYTES = 256;

export async function readTraceFile(file: string): Promise<Trace[]> {
  return readTraces(await readText(file, { maxMegabytes: MAX_TRACE_MEGABYTES, mayBeCutOff: true }));
}

function identity(file: string): string {
  try {
    const { dev, ino } = statSync(file, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return resolve(file);
  }
}

/** Sees through links, and goes by the path for a file that does not exist yet. */
export function isSameFile(a: string, b: string): boolean {
  return identity(a) === identity(b);
}

export function cannotWrite(file: string, cause: unknown): UsageError {
  const { code } = cause as NodeJS.ErrnoException;
  return new UsageError(`Cannot write ${file} (${code}). Name a file that you may write to.`, { cause });
}
