import { frontier } from "../report/frontier.js";
import type { Part } from "./parts.js";
import { keyOf, type Contender, type Scorer } from "./scorer.js";

/** A contender's means over the trials that the search may see. */
export interface Point {
  contender: Contender;
  accuracy: number;
  cost: number;
}

export interface Search {
  parts: readonly Part[];
  score: Scorer;
  /** Loops that compete as they are. */
  given: readonly Contender[];
}

const MAX_BLOCKS = 12;
const MAX_STAGES = 3;
const GROWTH_ROUNDS = 2;
/** In standard errors. Hundreds of loops are grown, and the luckiest of them looks better than it is. */
const CLEAR_LEAD = 3;

export function pointOf(contender: Contender, trials: readonly number[]): Point {
  let [right, spent] = [0, 0];
  for (const trial of trials) {
    right += contender.correct[trial] ?? 0;
    spent += contender.cost[trial] ?? 0;
  }
  return { contender, accuracy: right / trials.length, cost: spent / trials.length };
}

/** The lone parts worth combining: their frontier, then the frontier of the rest, and so on. Most accurate first. */
function buildingBlocks(singles: readonly Point[]): Point[] {
  const blocks: Point[] = [];
  while (blocks.length < Math.min(MAX_BLOCKS, singles.length)) {
    blocks.push(...frontier(singles.filter((point) => !blocks.includes(point))));
  }
  return blocks.slice(0, MAX_BLOCKS).sort((a, b) => b.accuracy - a.accuracy || a.cost - b.cost);
}

const partOf = ({ contender }: Point): Part => contender.stages[0]?.[0] as Part;

/** Votes of the best two, three and so on; and one or two parts that hand over to a dearer one. */
function* openings(blocks: readonly Point[]): Generator<Part[][]> {
  const leaders = blocks
    .map(partOf)
    .filter((part, i, all) => all.findIndex(({ family }) => family === part.family) === i);
  for (let size = 2; size <= leaders.length; size++) yield [leaders.slice(0, size)];
  for (const [index, first] of blocks.entries()) {
    for (const opener of [[first], ...blocks.slice(index + 1).map((second) => [first, second])]) {
      const dearer = blocks.filter(({ cost }) => opener.every((point) => cost > point.cost));
      for (const closer of dearer) yield [opener.map(partOf), [partOf(closer)]];
    }
  }
}

/** The loop with one more part: in any of its stages, or as a new last one. A tie goes to the first, so the best leads. */
function* growths({ stages }: Contender, ranked: readonly Part[]): Generator<Part[][]> {
  if (stages.length === 0) return;
  for (const part of ranked) {
    const joined = (parts: Part[]): Part[] => [...parts, part].sort((a, b) => ranked.indexOf(a) - ranked.indexOf(b));
    for (const grown of stages) yield stages.map((parts) => (parts === grown ? joined(parts) : parts));
    if (stages.length < MAX_STAGES) yield [...stages, [part]];
  }
}

/** Whether a loop beats the best simpler one that costs no more, by more than the luck of these trials. */
function isClearGain(grown: Point, simpler: readonly Point[], trials: readonly number[]): boolean {
  const rival = simpler.findLast(({ cost }) => cost <= grown.cost);
  if (!rival || grown.accuracy <= rival.accuracy) return !rival;
  const differing = trials.filter((trial) => grown.contender.correct[trial] !== rival.contender.correct[trial]).length;
  return (grown.accuracy - rival.accuracy) * trials.length >= CLEAR_LEAD * Math.sqrt(differing);
}

/** Tries every part alone, then simple combinations, then grows those on the frontier. It looks only at `trials`. */
export async function search(
  { parts, score, given }: Search,
  trials: readonly number[],
): Promise<{ best: Point[]; bestSingle: Point; tried: number }> {
  const points: Point[] = [];
  const seen = new Set<string>();
  let tried = given.length;
  async function tryAll(layouts: Iterable<Part[][]>, keep: (point: Point) => boolean = () => true): Promise<void> {
    for (const stages of layouts) {
      const families = stages.flat().map(({ family }) => family);
      if (seen.has(keyOf(stages)) || new Set(families).size < families.length) continue;
      seen.add(keyOf(stages));
      const scored = (await score(stages)).map((contender) => pointOf(contender, trials));
      tried += scored.length;
      points.push(...scored.filter(keep));
    }
  }

  await tryAll(parts.map((part) => [[part]]));
  const bestSingle = frontier(points).at(-1) as Point;
  const blocks = buildingBlocks(points);
  await tryAll(openings(blocks));
  for (let round = 0; round < GROWTH_ROUNDS; round++) {
    const simpler = frontier(points);
    const grown = simpler.flatMap(({ contender }) => [...growths(contender, blocks.map(partOf))]);
    await tryAll(grown, (point) => isClearGain(point, simpler, trials));
  }
  points.push(...given.map((contender) => pointOf(contender, trials)));
  return { best: frontier(points), bestSingle, tried };
}
