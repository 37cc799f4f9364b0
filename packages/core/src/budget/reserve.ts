import { CallError } from "../call/call-error.js";
import type { Stop } from "../call/stop.js";
import type { Price } from "../model/model.js";
import { dearestRates } from "../model/price.js";
import { isCapped, unspent, type Account, type Hold } from "./account.js";
import { amounts, METERS, oneCall, type Amounts, type Meter } from "./caps.js";
import { addCall, type CallUsage } from "./usage.js";

export interface Demand {
  /** An upper bound, asked for again after each wait because a finished call can tighten it. */
  inputTokens(): number;
  outputTokens: number;
  /** The least output that is still useful. */
  floorTokens: number;
  price?: Price;
  /** Held-back shares that this call may spend. */
  hold?: Hold | "all";
}

export interface Reservation {
  inputTokens: number;
  outputTokens: number;
  costUsd: number | null;
  /** Swaps the reservation for what was used. True if the provider went past it. */
  settle(usage: CallUsage): boolean;
}

function worstCost(price: Price | undefined, inputTokens: number, outputTokens: number): number | null {
  if (!price) return null;
  const rates = dearestRates(price, inputTokens);
  return inputTokens * rates.input + outputTokens * rates.output;
}

export function worstCase(demand: Demand, outputTokens = demand.outputTokens): Amounts {
  const inputTokens = demand.inputTokens();
  return oneCall(inputTokens, outputTokens, worstCost(demand.price, inputTokens, outputTokens));
}

interface Shortfall {
  link: Account;
  meter: Meter;
  outputTokens: number;
}

/** Each cap that cannot cover the whole demand now, with the output that it could cover, tightest first. */
function shortfalls(account: Account, demand: Demand): Shortfall[] {
  if (!isCapped(account)) return [];
  const fixed = worstCase(demand, 0);
  const full = worstCase(demand);
  const found: Shortfall[] = [];
  for (const link of account.chain) {
    for (const meter of METERS) {
      const room = unspent(link, meter, demand.hold) - link.reserved[meter];
      if (room >= full[meter]) continue;
      const perToken = (full[meter] - fixed[meter]) / demand.outputTokens;
      // A shared budget never shrinks a call: its running out must not pass for a question answered badly.
      const shrinks = perToken > 0 && link.level !== "shared";
      found.push({ link, meter, outputTokens: shrinks ? Math.floor((room - fixed[meter]) / perToken) : -1 });
    }
  }
  return found.sort((a, b) => a.outputTokens - b.outputTokens);
}

export function fitsNow(account: Account, demand: Demand): boolean {
  return shortfalls(account, demand).every(({ outputTokens }) => outputTokens >= demand.floorTokens);
}

function refusal({ link, meter }: Shortfall, demand: Demand): CallError {
  const show = (value: number): number => (meter === "maxCostUsd" ? Number(value.toPrecision(3)) : Math.floor(value));
  const needed = worstCase(demand, link.level === "shared" ? demand.outputTokens : demand.floorTokens)[meter];
  const left = Math.max(0, unspent(link, meter, demand.hold));
  return new CallError(
    link.level === "shared" ? "shared-budget" : "budget",
    `The ${link.level} budget's ${meter} (${show(link.caps[meter] ?? 0)}) has ${show(left)} left for a call that needs ${show(needed)}. Raise ${meter}.`,
  );
}

function grant(account: Account, demand: Demand, outputTokens: number): Reservation {
  const inputTokens = demand.inputTokens();
  const costUsd = worstCost(demand.price, inputTokens, outputTokens);
  const reserved = oneCall(inputTokens, outputTokens, costUsd);
  if (demand.hold !== "all") demand.hold?.release();
  for (const link of account.chain) {
    link.inFlight += 1;
    for (const meter of METERS) {
      link.reserved[meter] += reserved[meter];
      link.peak[meter] = Math.max(link.peak[meter], link.spent[meter] + link.reserved[meter]);
    }
  }

  function settle(usage: CallUsage): boolean {
    const used = usage.unsent ? amounts(() => 0) : oneCall(usage.inputTokens, usage.outputTokens, usage.costUsd);
    const overrun = METERS.some((meter) => used[meter] > reserved[meter] * (1 + 1e-9) && isCapped(account, [meter]));
    for (const link of account.chain) {
      link.inFlight -= 1;
      const paid = !(usage.reused && link.level === "shared");
      if (paid) addCall(link.usage, usage);
      if (overrun && link.level === "question") link.overrun = true;
      for (const meter of METERS) {
        if (paid) link.spent[meter] += used[meter];
        // Exactly zero when idle, so that rounding cannot build up.
        link.reserved[meter] = link.inFlight === 0 ? 0 : link.reserved[meter] - reserved[meter];
      }
    }
    for (const retry of account.waiting) retry();
    return overrun;
  }

  return { inputTokens, outputTokens, costUsd, settle };
}

function decide(account: Account, demand: Demand): Reservation | CallError | "wait" {
  if (account.chain.some((link) => link.overrun)) {
    return new CallError("overrun", "A model used more than was reserved for it, so spending has stopped.");
  }
  const short = shortfalls(account, demand);
  const [tightest] = short;
  if (!tightest) return grant(account, demand, demand.outputTokens);
  // Only requests already sent are waited for: they end whatever else happens, so this cannot deadlock.
  if (short.some(({ link }) => link.inFlight > 0)) return "wait";
  return tightest.outputTokens >= demand.floorTokens
    ? grant(account, demand, tightest.outputTokens)
    : refusal(tightest, demand);
}

/** Reserves a call's worst case if it needs no wait and is not refused. */
export function reserveAtOnce(account: Account, demand: Demand): Reservation | undefined {
  const outcome = decide(account, demand);
  return outcome !== "wait" && "settle" in outcome ? outcome : undefined;
}

/** Reserves a call's worst case under every nested cap: at once, after a wait, or shrunk. Otherwise rejects. */
export function reserve(account: Account, demand: Demand, stop: Stop): Promise<Reservation> {
  return new Promise((resolve, reject) => {
    let unlisten: (() => void) | undefined = undefined;
    const retry = (): boolean => {
      const outcome = stop.error ?? decide(account, demand);
      if (outcome === "wait") return false;
      account.waiting.delete(retry);
      unlisten?.();
      if ("settle" in outcome) resolve(outcome);
      else reject(outcome);
      return true;
    };
    if (retry()) return;
    account.waiting.add(retry);
    unlisten = stop.listen(retry);
  });
}
