import type { LlamaContextSequence, Token } from "node-llama-cpp";

export interface Slot {
  sequence: LlamaContextSequence;
  /** Await this before each evaluation. It resolves once every other call in flight is ready for its next one too. */
  nextBatch: () => Promise<void>;
}

export interface SequencePool {
  /** Runs `work` on a sequence of its own, waiting in line for one if need be. */
  use<T>(prompt: Token[], signal: AbortSignal, work: (slot: Slot) => Promise<T>): Promise<T>;
}

/**
 * llama.cpp evaluates sequences together only when they arrive in order, and node-llama-cpp queues them as their
 * samplers happen to finish, which undoes the batching. So calls move in step here, and are released in order.
 */
export function createSequencePool(sequences: readonly LlamaContextSequence[]): SequencePool {
  const free = new Set(sequences);
  const waiting = new Set<(sequence: LlamaContextSequence) => void>();
  const ready = new Map<LlamaContextSequence, () => void>();

  function releaseBatchIfFull(): void {
    if (ready.size + free.size < sequences.length) return;
    for (const sequence of sequences) ready.get(sequence)?.();
    ready.clear();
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
          ready.set(sequence, resolve);
          releaseBatchIfFull();
        });
      try {
        return await work({ sequence, nextBatch });
      } finally {
        const [next] = waiting;
        if (next) next(sequence);
        else free.add(sequence);
        releaseBatchIfFull();
      }
    },
  };
}
