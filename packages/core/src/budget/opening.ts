import type { Stop } from "../call/stop.js";
import { isCapped, type Account } from "./account.js";
import type { Amounts } from "./caps.js";
import { reserve, worstCase, type Demand, type Reservation } from "./reserve.js";

interface Entrant {
  answers: boolean;
  account: Account;
  demand: Demand;
  admit(first: boolean): void;
}

/** How long a strategy that does other work before its first call can delay the rest. */
const PATIENCE_MS = 20;
const SIZED = ["maxTokens", "maxOutputTokens", "maxCostUsd"] as const;

/** The largest part that a call takes of any cap which the strategies have in common. */
function load(account: Account, worst: Amounts): number {
  const parts = account.chain
    .filter(({ level }) => level !== "strategy")
    .flatMap(({ caps }) => SIZED.map((meter) => worst[meter] / (caps[meter] ?? Infinity) || 0));
  return Math.max(...parts);
}

/**
 * Gathers every strategy's first call before any is admitted, so that the cheapest one that yields an answer
 * goes first and may use the hold-backs, wherever its strategy is listed.
 */
export class Opening {
  readonly #absent: Set<string>;
  #entrants: Entrant[] = [];
  #counts = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(strategies: readonly string[]) {
    this.#absent = new Set(strategies);
  }

  get isOver(): boolean {
    return this.#absent.size === 0;
  }

  reserve(strategy: string, answers: boolean, account: Account, demand: Demand, stop: Stop): Promise<Reservation> {
    if (this.isOver || !isCapped(account)) {
      this.arrive(strategy);
      return reserve(account, demand, stop);
    }
    return new Promise((resolve) => {
      const admit = (first: boolean): void => {
        if (first) demand.hold = "all";
        resolve(reserve(account, demand, stop));
      };
      this.#entrants.push({ answers, account, demand, admit });
      this.arrive(strategy);
      if (this.#absent.size > 0) this.#timer ??= this.#wait();
    });
  }

  /** Waits for a token count. The call that needs it keeps its place meanwhile. */
  async allowFor(counting: Promise<void>): Promise<void> {
    this.#counts += 1;
    await counting;
    this.#counts -= 1;
  }

  #wait(): ReturnType<typeof setTimeout> {
    return setTimeout(() => (this.#counts > 0 ? (this.#timer = this.#wait()) : this.#open()), PATIENCE_MS);
  }

  /** The strategy has made its first call, or has ended without one. */
  arrive(strategy: string): void {
    if (this.#absent.delete(strategy) && this.#absent.size === 0) this.#open();
  }

  #open(): void {
    clearTimeout(this.#timer);
    this.#absent.clear();
    // Priced now rather than on arrival, since a token count may have come in between.
    const entrants = this.#entrants
      .map((entrant) => ({ ...entrant, worst: worstCase(entrant.demand) }))
      .sort(
        (a, b) =>
          Number(b.answers) - Number(a.answers) ||
          load(a.account, a.worst) - load(b.account, b.worst) ||
          a.worst.maxCostUsd - b.worst.maxCostUsd ||
          a.worst.maxTokens - b.worst.maxTokens,
      );
    this.#entrants = [];
    entrants.forEach((entrant, place) => entrant.admit(place === 0 && entrant.answers));
  }
}
