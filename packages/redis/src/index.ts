export { redisBudget, type RedisBudget, type RedisBudgetOptions, type SharedCap } from "./budget.js";
export type { ConnectionOptions } from "./connection.js";
export { redisGuardStore, type RedisGuardStore } from "./guard-store.js";
