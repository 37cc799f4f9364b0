import { createLoop, UsageError, type Loop, type LoopOptions, type Stage } from "@tl/core";
import { withDefaultCaps } from "@tl/config/app";
import { identityOf, type Identity } from "./identity.js";
import { checksumOf, readEarlier, type Earlier } from "./output.js";
import { readBatchRows, type BatchInput, type Row } from "./rows.js";

/** A loop as a config file and the flags describe it. */
export interface NamedLoop {
  name: string;
  options: LoopOptions & { stages: Stage[] };
}

export interface BatchSettings extends BatchInput {
  out: string;
  loop: NamedLoop;
  /** Runs again the rows whose lines have no answer, or were cut short by a shared cap. */
  retryFailed?: boolean;
  onWarning?: (message: string) => void;
}

export function openLoop({ options }: NamedLoop): { loop: Loop; identity: Identity } {
  const loop = createLoop({ ...options, budget: withDefaultCaps(options) });
  return { loop, identity: identityOf(loop, options) };
}

export interface BatchPlan extends Earlier {
  loop: Loop;
  total: number;
}

/** Reads the input through once, so that a file that cannot be read, or has changed, is found before any spending. */
export async function planBatch(settings: BatchSettings, onPending?: (row: Row) => void): Promise<BatchPlan> {
  const { out, source, retryFailed, onWarning } = settings;
  const { loop, identity } = openLoop(settings.loop);
  const { state, finished } = await readEarlier(out, identity, retryFailed);
  let [total, readable, checksum] = [0, 0, 0n];
  let firstProblem: string | undefined;
  for await (const row of readBatchRows(settings, onWarning)) {
    total++;
    if ("problem" in row) firstProblem ??= row.problem;
    else readable++;
    if (finished.has(row.key.row)) checksum ^= checksumOf(row.key);
    else onPending?.(row);
  }
  if (readable === 0)
    throw new UsageError(firstProblem ? `No row can be read. ${firstProblem}` : `${source} has no rows.`);
  if (checksum !== finished.checksum) {
    throw new UsageError(
      `${out} has lines for rows that have since changed or moved. Use another --out, or --retry-failed if you mended only failed rows.`,
    );
  }
  return { loop, state, finished, total };
}
