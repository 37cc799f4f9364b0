import { appendFileSync, closeSync, fstatSync, ftruncateSync, mkdirSync, openSync, readSync } from "node:fs";
import { dirname } from "node:path";
import type { TraceEvent } from "@tl/core";
import { cannotWrite } from "./files.js";

export interface TraceFiles {
  onEvent: (event: TraceEvent) => void;
  close: () => void;
}

interface Target {
  file: string;
  descriptor: number;
  keepsEarlierRuns: boolean;
  failed?: boolean;
}

function open(file: string, keepsEarlierRuns: boolean): Target {
  try {
    mkdirSync(dirname(file), { recursive: true });
    // Only its owner may read it, since it holds every prompt and reply.
    return { file, keepsEarlierRuns, descriptor: openSync(file, "a+", 0o600) };
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

/** An old trace is emptied only once a solve begins, so a mistaken command loses nothing. */
function begin({ descriptor, keepsEarlierRuns }: Target): string {
  const stats = fstatSync(descriptor);
  if (!stats.isFile() || stats.size === 0) return "";
  if (!keepsEarlierRuns) {
    ftruncateSync(descriptor);
    return "";
  }
  // A run that was killed may have left half a line.
  const last = Buffer.alloc(1);
  readSync(descriptor, last, 0, 1, stats.size - 1);
  return last.toString() === "\n" ? "" : "\n";
}

/** Opens `--trace` and `--audit-log` before anything is spent. Each line is one append, so runs can share a file. */
export function openTraceFiles(
  { trace, auditLog }: { trace?: string; auditLog?: string },
  onFault: (message: string) => void,
): TraceFiles {
  const targets = [...(trace ? [open(trace, false)] : []), ...(auditLog ? [open(auditLog, true)] : [])];
  return {
    onEvent(event) {
      for (const target of targets.filter(({ failed }) => !failed)) {
        try {
          const opening = event.type === "solve.start" ? begin(target) : "";
          appendFileSync(target.descriptor, `${opening}${JSON.stringify(event)}\n`);
        } catch (error) {
          target.failed = true;
          onFault(`${target.file} is incomplete, as writing it failed (${(error as NodeJS.ErrnoException).code}).`);
        }
      }
    },
    close() {
      for (const { descriptor } of targets) closeSync(descriptor);
    },
  };
}
