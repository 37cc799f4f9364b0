import binomialCdf from "@stdlib/stats-base-dists-binomial-cdf";
import { ALPHA } from "../stats/significance.js";
import type { Cascade } from "./cascade.js";
import { SEARCH_SHARE, type Certificate, type Certifying } from "./certify.js";
import { searchCascades } from "./search.js";

/** What more data could do, when nothing was certified. */
export interface Prospect {
  /** The loop that changes the fewest answers and still saves. */
  cascade: Cascade;
  changedShare: number;
  /** The number of requests that this share is of. */
  seenOn: number;
  /** Undefined if it changes too many answers for any number of requests to do. */
  moreRequests?: number;
}

const POWER = 0.8;
const MOST_REQUESTS = 10_000;

/** The number of tested requests at which a loop that changes `share` passes four times in five. */
function requestsToPass(share: number, maxChange: number): number | undefined {
  let allowed = -1;
  for (let size = 10; size < MOST_REQUESTS; size = Math.ceil(size * 1.05)) {
    while (binomialCdf(allowed + 1, size, maxChange) <= ALPHA / 2) allowed++;
    if (binomialCdf(allowed, size, share) >= POWER) return size;
  }
  return undefined;
}

function safestOf({ guardRate }: Certifying, { tested, searchedOn, testedOn }: Certificate): Prospect | undefined {
  const [best] = tested.toSorted((a, b) => a.changedShare - b.changedShare);
  if (best) return { cascade: best.cascade, changedShare: best.changedShare, seenOn: testedOn.flat().length };
  const [found] = searchCascades(searchedOn, { mostChanged: Infinity, guardRate });
  return (
    found && { cascade: found.cascade, changedShare: found.changed / searchedOn.length, seenOn: searchedOn.length }
  );
}

/** Advice, and no guarantee. Undefined if no loop is cheaper than the reference. */
export function prospectOf(options: Certifying, certificate: Certificate): Prospect | undefined {
  const { units, maxChange } = options;
  const safest = safestOf(options, certificate);
  if (!safest) return undefined;
  // A few requests with no change among them do not show that there are none.
  const likely = safest.changedShare || Math.min(0.5 / safest.seenOn, maxChange / 4);
  const needed = likely < maxChange ? requestsToPass(likely, maxChange) : undefined;
  if (needed === undefined) return { ...safest, moreRequests: undefined };
  const requests = units.flat().length;
  const inAll = (needed / (1 - SEARCH_SHARE)) * Math.max(certificate.maxTurns, requests / units.length);
  // An unlucky split can fail with enough requests, and more of them is still the cure.
  return { ...safest, moreRequests: Number(Math.ceil(Math.max(inAll - requests, requests / 2)).toPrecision(2)) };
}
