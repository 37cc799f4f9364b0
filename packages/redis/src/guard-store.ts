import { Connection, type ConnectionOptions } from "./connection.js";

/** Where the server's guard keeps its evidence, so that replicas gather it together and trip together. */
export interface RedisGuardStore {
  get(key: string): Promise<string | undefined>;
  /** Stores `next` only if the value is still `expected`. */
  swap(key: string, expected: string | undefined, next: string): Promise<boolean>;
  howToReset(key: string): string;
  close(): void;
}

const SWAP = `
if (redis.call("GET", KEYS[1]) or "") ~= ARGV[1] then return 0 end
redis.call("SET", KEYS[1], ARGV[2])
return 1`;

const keyOf = (key: string): string => `tl:guard:${key}`;

export function guardStoreOn(connection: Connection): RedisGuardStore {
  return {
    get: async (key) => (await connection.run((client) => client.get(keyOf(key)))) ?? undefined,
    swap: async (key, expected, next) =>
      (await connection.run((client) => client.eval(SWAP, 1, keyOf(key), expected ?? "", next))) === 1,
    howToReset: (key) => `Delete the Redis key ${keyOf(key)}.`,
    close: () => connection.close(),
  };
}

/** For `createHandler`'s `guardStore`. */
export function redisGuardStore(options: ConnectionOptions): RedisGuardStore {
  return guardStoreOn(new Connection(options));
}
