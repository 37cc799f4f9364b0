import { joinShards, readRun, saveRun, type Run } from "@tl/eval/internal";
import { finish } from "./finish.js";
import type { OutputFlags } from "./flags.js";
import { tell } from "./io.js";

export function report(dir: string, flags: OutputFlags): Promise<number> {
  return finish(readRun(dir), flags);
}

export async function merge(dirs: string[], flags: OutputFlags & { out?: string }): Promise<number> {
  const shards = dirs.map(readRun) as [Run, ...Run[]];
  const joined = joinShards(shards);
  const given = shards.map(({ manifest }) => manifest.shard?.index ?? 1);
  const all = Array.from({ length: shards[0].manifest.shard?.of ?? 1 }, (_, index) => index + 1);
  const missing = all.filter((index) => !given.includes(index));
  if (missing.length > 0) tell(`Missing shard ${missing.join(", ")} of ${all.length}.`);

  if (flags.out === undefined) return finish(joined, flags);
  await saveRun(joined, flags.out);
  return finish(readRun(flags.out), flags, { save: true });
}
