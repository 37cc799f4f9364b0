/** A path from the question to one node of the tree. */
export interface Chain {
  id: string;
  steps: readonly string[];
  /** Present once the chain is finished. */
  answer?: string;
  /** From 0 to 1; absent when the model gave none that could be read. */
  score?: number;
  /** What the caller's verifier said of the answer. */
  passed?: boolean;
}

export const ROOT: Chain = { id: "root", steps: [] };

/** An unknown score is no evidence either way, so it ranks between the good and the bad. */
const UNKNOWN = 0.5;

/** By the verifier where it has spoken, then by score. */
export function bestFirst(chains: readonly Chain[]): Chain[] {
  return chains.toSorted(
    (a, b) => Number(b.passed ?? UNKNOWN) - Number(a.passed ?? UNKNOWN) || (b.score ?? UNKNOWN) - (a.score ?? UNKNOWN),
  );
}

export function stepsOf({ steps }: Chain): string {
  return steps.map((step, i) => `${i + 1}. ${step}`).join("\n");
}

/** The chain as a model is shown it. */
export function show(chain: Chain): string {
  if (chain.steps.length === 0) return "(none)";
  return chain.answer === undefined ? stepsOf(chain) : `${stepsOf(chain)}\nResult: ${chain.answer}`;
}

export function withoutDuplicates(chains: readonly Chain[]): Chain[] {
  const wording = chains.map((chain) => show(chain).toLowerCase().replace(/\s+/g, " "));
  return chains.filter((_, i) => wording.indexOf(wording[i] ?? "") === i);
}
