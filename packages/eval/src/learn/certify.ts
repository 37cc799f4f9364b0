import binomialCdf from "@stdlib/stats-base-dists-binomial-cdf";
import { shuffled } from "../shuffle.js";
import { ALPHA } from "../stats/significance.js";
import { sum } from "../stats/sum.js";
import { bettingTest, binomialTest, testInOrder, upperBound, type ChangeTest, type Unit } from "./bound.js";
import type { Agreement, Cascade } from "./cascade.js";
import { searchCascades } from "./search.js";

export interface Certifying {
  requests: readonly Agreement[];
  /** Places in `requests`. Those of one conversation are one unit. */
  units: readonly (readonly number[])[];
  /** For every request, whether the real loop's answer would differ from the reference's. */
  changesOf: (cascade: Cascade) => Promise<readonly boolean[]>;
  maxChange: number;
  guardRate: number;
  leastVotes: number;
  seed: number;
}

/** A loop and how it did on the requests that the search never saw. */
export interface Tested {
  cascade: Cascade;
  changedShare: number;
  bound: number;
  certified: boolean;
}

export interface Certificate {
  /** The cheapest certified loop. */
  chosen?: Tested;
  /** The safest first. */
  tested: Tested[];
  searchedOn: number[];
  testedOn: number[];
  /** The most turns that one conversation counts for. */
  maxTurns: number;
}

const SEARCH_SHARE = 0.2;
const MAX_SEARCH_UNITS = 1000;
/** A loop that changed this many times the limit in the search has no real chance in the test. */
const HOPELESS = 1.4;
const COVERED_TURNS = 0.95;

/** The least cap on a conversation's weight that still counts nearly every turn. A rare long one would sap the test. */
function turnsToCount(units: readonly (readonly number[])[]): number {
  const counted = (cap: number): number => sum(units, ({ length }) => Math.min(length, cap));
  let cap = 1;
  while (counted(cap) < COVERED_TURNS * counted(Infinity)) cap++;
  return cap;
}

/** Searches on a fifth of the units, and tests what it found on the rest, in an order that the search fixed. */
export async function certify(options: Certifying): Promise<Certificate> {
  const { requests, maxChange, guardRate, leastVotes, seed } = options;
  const units = shuffled(options.units, seed);
  const searched = units.splice(0, Math.min(MAX_SEARCH_UNITS, Math.ceil(units.length * SEARCH_SHARE)));
  const searchedOn = searched.flat();
  const found = searchCascades(
    searchedOn.map((index) => requests[index] as Agreement),
    { mostChanged: HOPELESS * maxChange, guardRate, leastVotes },
  );

  const maxTurns = turnsToCount(searched);
  const lone = maxTurns > 1 ? [] : units.map((unit, i) => (unit.length > 1 ? shuffled(unit, seed + i) : unit)[0] ?? 0);
  const trials: { cascade: Cascade; changedShare: number; test: ChangeTest }[] = [];
  for (const { cascade } of found) {
    const changes = await options.changesOf(cascade);
    const count = (indices: readonly number[]): number => sum(indices, (index) => Number(changes[index]));
    const counts = units.map((unit): Unit => ({ changed: count(unit), turns: unit.length }));
    trials.push({
      cascade,
      changedShare:
        sum(counts, (unit) => unit.changed) /
        Math.max(
          1,
          sum(counts, (unit) => unit.turns),
        ),
      test: maxTurns > 1 ? bettingTest(counts, maxTurns) : binomialTest(count(lone), lone.length),
    });
  }

  const pValues = trials.map(({ test }) => test(maxChange));
  const levels = testInOrder(pValues, ALPHA);
  const tested = trials.map(({ test, ...trial }, index): Tested => {
    const level = levels[index];
    return { ...trial, bound: upperBound(test, level ?? ALPHA / 2 / trials.length), certified: level !== undefined };
  });
  return {
    chosen: tested.findLast(({ certified }) => certified),
    tested,
    searchedOn,
    testedOn: units.flat(),
    maxTurns,
  };
}

/** What more data could do, when nothing was certified. */
export interface Prospect {
  /** The loop that changes the fewest answers and still saves. */
  cascade: Cascade;
  changedShare: number;
  /** Undefined if it changes too many answers for any number of requests to do. */
  moreRequests?: number;
}

const POWER = 0.8;
const MOST_REQUESTS = 1_000_000;

/** The number of tested requests at which a loop that changes `share` passes four times in five. */
function requestsToPass(share: number, maxChange: number): number | undefined {
  let allowed = -1;
  for (let size = 10; size < MOST_REQUESTS; size = Math.ceil(size * 1.05)) {
    while (binomialCdf(allowed + 1, size, maxChange) <= ALPHA / 2) allowed++;
    if (binomialCdf(allowed, size, share) >= POWER) return size;
  }
  return undefined;
}

/** Advice and no guarantee, so it may search every request. Undefined if no loop is cheaper than the reference. */
export function prospectOf(options: Certifying, { maxTurns }: Certificate): Prospect | undefined {
  const { requests, units, maxChange, guardRate, leastVotes } = options;
  const [safest] = searchCascades(requests.slice(0, 5 * MAX_SEARCH_UNITS), { mostChanged: 1, guardRate, leastVotes });
  if (!safest) return undefined;
  const seen = Math.min(requests.length, 5 * MAX_SEARCH_UNITS);
  const changedShare = safest.changed / seen;
  // A few requests with no change among them do not show that there are none.
  const likely = changedShare || Math.min(0.5 / seen, maxChange / 4);
  const needed = likely < maxChange ? requestsToPass(likely, maxChange) : undefined;
  const inRequests = needed && (needed / (1 - SEARCH_SHARE)) * Math.max(maxTurns, requests.length / units.length);
  // An unlucky split can fail with enough requests, and then more of them is still the cure.
  const moreRequests = inRequests && Math.max(inRequests - requests.length, requests.length / 2);
  return { cascade: safest.cascade, changedShare, moreRequests: moreRequests && Number(moreRequests.toPrecision(2)) };
}
