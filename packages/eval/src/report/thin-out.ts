import { inShard, trialsPerArm, type Run } from "../store/read-run.js";

/** The run with only every nth question, so that it has about `maxResults` results. The run itself if it fits. */
export async function thinOut(run: Run, maxResults: number): Promise<{ run: Run; stride: number }> {
  const { manifest } = run;
  const stride = Math.ceil((trialsPerArm(manifest) * manifest.arms.length) / maxResults);
  if (stride <= 1) return { run, stride: 1 };

  const kept = new Set<string>();
  let position = 0;
  let seen = 0;
  for await (const { id } of run.questions()) if (inShard(manifest, position++) && seen++ % stride === 0) kept.add(id);

  async function* only<T extends { id: string }>(lines: AsyncIterable<T>): AsyncGenerator<T> {
    for await (const line of lines) if (kept.has(line.id)) yield line;
  }
  return { stride, run: { ...run, questions: () => only(run.questions()), results: () => only(run.results()) } };
}
