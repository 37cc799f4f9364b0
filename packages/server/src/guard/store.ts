/** Where a guard keeps its evidence. Replicas that share a store pool their checks, and trip together. */
export interface GuardStore {
  get(key: string): Promise<string | undefined>;
  /** Sets `key` to `next` if it still holds `expected`, in one atomic step, and says whether it did. */
  swap(key: string, expected: string | undefined, next: string): Promise<boolean>;
  /** A sentence that tells the operator how to discard the evidence under `key`. */
  howToReset?(key: string): string;
}

export function memoryStore(): GuardStore {
  const values = new Map<string, string>();
  return {
    get: (key) => Promise.resolve(values.get(key)),
    swap(key, expected, next) {
      const isUnchanged = values.get(key) === expected;
      if (isUnchanged) values.set(key, next);
      return Promise.resolve(isUnchanged);
    },
    howToReset: () => "Restart the server.",
  };
}
