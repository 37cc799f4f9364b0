import type { LlamaContextSequence, Token } from "node-llama-cpp";

export interface SequencePool {
  /** Runs `work` on a sequence of its own, waiting in line for one if need be. */
  use<T>(prompt: Token[], signal: AbortSignal, work: (sequence: LlamaContextSequence) => Promise<T>): Promise<T>;
}

export function createSequencePool(sequences: readonly LlamaContextSequence[]): SequencePool {
  const free = new Set(sequences);
  const waiting = new Set<(sequence: LlamaContextSequence) => void>();

  function take(prompt: Token[], signal: AbortSignal): Promise<LlamaContextSequence> {
    signal.throwIfAborted();
    // A sequence remembers its last call, so the one that shares most of this prompt has least to read.
    const shared = (sequence: LlamaContextSequence): number =>
      sequence.compareContextTokens(prompt).firstDifferentIndex;
    const [best] = [...free].sort((a, b) => shared(b) - shared(a));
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
      try {
        return await work(sequence);
      } finally {
        const [next] = waiting;
        if (next) next(sequence);
        else free.add(sequence);
      }
    },
  };
}
