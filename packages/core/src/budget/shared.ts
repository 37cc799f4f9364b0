import { UsageError } from "../usage-error.js";
import { openAccount, unspent, type Account } from "./account.js";
import type { Cancellation } from "./admission.js";
import { amounts, checkedCaps, METERS, type Amounts, type Caps, type Meter } from "./caps.js";
import type { Usage } from "./usage.js";

/** Caps shared by many questions: pass it to `solve` as `within`. */
export interface Budget {
  readonly caps: Readonly<Caps>;
  /** What has been settled so far. */
  spent(): Usage;
}

export interface Pool {
  account: Account;
  /** On the clock of `performance.now()`. */
  deadline: number;
  running: Set<Account>;
  queue: Map<Account, () => void>;
  /** The most that any finished question needed: the estimate for one that has no cap of its own. */
  largest?: Amounts;
  watchdog?: ReturnType<typeof setInterval>;
}

const POOL = Symbol.for("tl.Budget.v1");
const STALL_MS = 5000;

/** A budget for a bench run or a server. `maxSeconds` counts from now. */
export function createBudget(limits: Caps): Budget {
  const caps = checkedCaps(limits);
  const started = performance.now();
  const account = openAccount("shared", caps);
  const deadline = started + (caps.maxSeconds ?? Infinity) * 1000;
  const pool: Pool = { account, deadline, running: new Set(), queue: new Map() };
  const spent = (): Usage => ({ ...account.usage, seconds: (performance.now() - started) / 1000 });
  return Object.assign({ caps, spent }, { [POOL]: pool });
}

export function poolOf(budget: Budget): Pool {
  const pool = (budget as { [POOL]?: Pool })[POOL];
  if (!pool) throw new UsageError("`within` must be a budget made by createBudget().");
  return pool;
}

function claim(pool: Pool, question: Account, meter: Meter): number {
  const whole = question.caps[meter] ?? pool.largest?.[meter] ?? Infinity;
  return Math.max(question.reserved[meter], whole - question.spent[meter]);
}

function hasRoomFor(pool: Pool, question: Account): boolean {
  if (pool.running.size === 0) return true;
  return METERS.every((meter) => {
    if (pool.account.caps[meter] === undefined) return true;
    let claimed = claim(pool, question, meter);
    for (const other of pool.running) claimed += claim(pool, other, meter);
    return claimed <= unspent(pool.account, meter);
  });
}

function admitQueued(pool: Pool, force = false): void {
  for (const [question, start] of pool.queue) {
    if (!force && !hasRoomFor(pool, question)) break;
    force = false;
    pool.running.add(question);
    start();
  }
  watchForStall(pool);
}

/** A running question may be waiting for a queued one, as when its verifier calls `solve`. So an idle pool admits one. */
function watchForStall(pool: Pool): void {
  if (pool.queue.size === 0) {
    clearInterval(pool.watchdog);
    pool.watchdog = undefined;
    return;
  }
  let calls = pool.account.usage.calls;
  pool.watchdog ??= setInterval(() => {
    const idle = pool.account.inFlight === 0 && pool.account.usage.calls === calls;
    calls = pool.account.usage.calls;
    if (idle) admitQueued(pool, true);
  }, STALL_MS);
}

/** Waits until the pool can cover the whole question, or nothing else is running. False if `stop` came first. */
export function enterPool(pool: Pool, question: Account, stop: Cancellation): Promise<boolean> {
  if (stop.error) return Promise.resolve(false);
  return new Promise((resolve) => {
    const endWait = (): void => {
      unlisten();
      pool.queue.delete(question);
      resolve(pool.running.has(question));
    };
    const unlisten = stop.listen(endWait);
    pool.queue.set(question, endWait);
    admitQueued(pool);
  });
}

export function leavePool(pool: Pool, question: Account): void {
  const { largest } = pool;
  if (pool.running.delete(question) && question.usage.calls > 0) {
    pool.largest = amounts((meter) => Math.max(largest?.[meter] ?? 0, question.peak[meter]));
  }
  admitQueued(pool);
}
