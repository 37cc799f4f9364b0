import type {
  CustomBatchingPrioritizationStrategy,
  EvaluationPriority,
  LlamaContextSequence,
  Token,
} from "node-llama-cpp";

export interface Slot {
  sequence: LlamaContextSequence;
  /** Pass this with each evaluation: it is the sequence's place in a batch. */
  evaluationPriority: EvaluationPriority;
  /** Await this before each evaluation. It resolves once every other call in flight is ready for its next one too. */
  nextBatch: () => Promise<void>;
}

export interface SequencePool {
  /** Runs `work` on a sequence of its own, waiting in line for one if need be. */
  use<T>(prompt: Token[], signal: AbortSignal, work: (slot: Slot) => Promise<T>): Promise<T>;
}

/**
 * node-llama-cpp fills a batch in order of arrival. Out of sequence order, llama.cpp splits the batch, which loses the
 * saving, and then reorders its results while samplers are reading them, which can give one call another's token.
 */
export const inSequenceOrder: CustomBatchingPrioritizationStrategy = ({ items }) =>
  items
    .toSorted((a, b) => a.evaluationPriority - b.evaluationPriority)
    .map((item) => ({ item, processAmount: item.tokens.length }));

/** Calls move in step, as otherwise each batch would leave without whichever sampled last. */
export function createSequencePool(sequences: readonly LlamaContextSequence[]): SequencePool {
  const free = new Set(sequences);
  const waiting = new Set<(sequence: LlamaContextSequence) => void>();
  const ready: (() => void)[] = [];

  function releaseBatchIfFull(): void {
    if (ready.length + free.size < sequences.length) return;
    for (const release of ready.splice(0)) release();
  }

  function take(prompt: Token[], signal: AbortSignal): Promise<LlamaContextSequence> {
    signal.throwIfAborted();
    // A sequence remembers its last call, so the one that shares most of this prompt has least to read.
    const shared = (sequence: LlamaContextSequence): number =>
      sequence.compareContextTokens(prompt).firstDifferentIndex;
    const [best] = sequences.filter((sequence) => free.has(sequence)).sort((a, b) => shared(b) - shared(a));
    if (best) {
      free.delete(best);
      return Promise.resolve(best);
    }
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        waiting.delete(receive);
        reject(signal.reason as Error);
      };
      const receive = (sequence: LlamaContextSequence): void => {
        waiting.delete(receive);
        signal.removeEventListener("abort", leave);
        resolve(sequence);
      };
      waiting.add(receive);
      signal.addEventListener("abort", leave, { once: true });
    });
  }

  return {
    async use(prompt, signal, work) {
      const sequence = await take(prompt, signal);
      const nextBatch = (): Promise<void> =>
        new Promise((resolve) => {
          ready.push(resolve);
          releaseBatchIfFull();
        });
      try {
        // Typed 1 to 5, but read only by the ordering above.
        const evaluationPriority = (sequences.indexOf(sequence) + 1) as EvaluationPriority;
        return await work({ sequence, evaluationPriority, nextBatch });
      } finally {
        const [next] = waiting;
        if (next) next(sequence);
        else free.add(sequence);
        releaseBatchIfFull();
      }
    },
  };
}
