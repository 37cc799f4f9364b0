import { count, percent, preciseDollars } from "../text.js";
import { shareAxis, type Axis, type Plot, type Point, type Series } from "./plot.js";
import { colourOf, COLOURS } from "./svg.js";

/** A model or a loop, by what it costs and how well it does. */
export interface CostPoint {
  name: string;
  /** For one question: dollars if the chart is `priced`, and otherwise tokens. */
  cost: number;
  /** A share: of right answers, or of changed ones. */
  value: number;
  low?: number;
  high?: number;
}

export interface Costs {
  priced: boolean;
  models: { name: string; rows: (CostPoint & { isLoop: boolean })[] }[];
  frontier: CostPoint[];
}

export interface Choices {
  priced: boolean;
  singles: readonly CostPoint[];
  frontier: readonly CostPoint[];
  chosen: CostPoint;
}

const costAxis = (priced: boolean, per: string): Axis => ({
  name: `${priced ? "Cost" : "Tokens"} per ${per}`,
  format: priced ? preciseDollars : count,
  mayBeLog: true,
  bounds: [0, Infinity],
});

function pointOf({ name, cost, value, low, high }: CostPoint, priced: boolean, label?: string): Point {
  const interval = low === undefined || high === undefined ? "" : ` (${percent(low)} to ${percent(high)})`;
  const tip = `${name}: ${percent(value)}${interval} at ${priced ? preciseDollars(cost) : `${count(cost)} tokens`}`;
  return { x: cost, y: value, low, high, label, tip };
}

const samePlace = (a: CostPoint, b: CostPoint): boolean => a.cost === b.cost && a.value === b.value;

/** Less its provider and date, unless that would make two names alike. */
function shortNames(names: readonly string[]): string[] {
  const short = names.map((name) => name.replace(/^[\w-]+:(?=\D)/, "").replace(/-20\d\d-?\d\d-?\d\d$/, ""));
  return new Set(short).size === new Set(names).size ? short : [...names];
}

/** Every row of a run. */
export function costPlot({ priced, models, frontier }: Costs): Plot {
  const shortened = shortNames(models.map(({ name }) => name));
  const series = models.map(({ name: model, rows }, index): Series => {
    const places = rows.filter((row) => rows.find((other) => samePlace(row, other)) === row);
    const points = places.map((row): Point => {
      const here = rows.filter((other) => samePlace(row, other));
      const strategies = here.map(({ name }) => name).join(" = ");
      const label = [models.length > 1 && shortened[index], (models.length === 1 || places.length > 1) && strategies];
      const point = pointOf({ ...row, name: `${model}, ${strategies}` }, priced, label.filter(Boolean).join(" · "));
      return here.every(({ isLoop }) => isLoop) ? { ...point, shape: "diamond", size: 14 } : point;
    });
    return { name: model, colour: colourOf(index, models.length), points };
  });
  const line = frontier.map(({ cost, value }) => ({ x: cost, y: value, size: 0 }));
  const hasLine = frontier.some((point) => !samePlace(point, frontier[0] as CostPoint));
  const hasLoops = series.some(({ points }) => points.some(({ shape }) => shape));
  return {
    caption: `Accuracy against ${priced ? "cost" : "tokens"}, with 95% intervals.${hasLine ? " The frontier joins the choices that nothing cheaper beats." : ""}${hasLoops ? " A diamond is a loop." : ""}`,
    x: costAxis(priced, "question"),
    y: shareAxis("Accuracy"),
    series: hasLine ? [...series, { name: "frontier", colour: COLOURS.faint, line: "dashed", points: line }] : series,
  };
}

/** What a search found, and what it chose. With `maxChange`, the measure is the share of answers that changed. */
export function choicePlot({ priced, singles, frontier, chosen }: Choices, maxChange?: number): Plot {
  const shortened = shortNames(singles.map(({ name }) => name));
  const alone = singles.map((single, index) => pointOf(single, priced, shortened[index]));
  const isChange = maxChange !== undefined;
  const loops = frontier
    .toSorted((a, b) => a.cost - b.cost)
    .map((loop) => {
      const { x, y, low, high, tip } = pointOf(loop, priced);
      if ([chosen, ...singles].some((other) => samePlace(loop, other))) return { x, y, size: 0 };
      // A loop that lies under the limit may still have failed, by its bound.
      return { x, y, tip, size: 7, ...(isChange && { low, high }) };
    });
  const choice = { ...pointOf(chosen, priced, "the choice"), size: 14, chosen: true };
  const lines = isChange
    ? "A loop's cost includes the guard's checks, and its upright line ends at its bound."
    : "Upright lines are intervals.";
  const measure = isChange ? "Answers changed" : "Accuracy";
  return {
    caption: `${measure} against ${priced ? "cost" : "tokens"}, so the best loops lie ${isChange ? "low" : "high"} and to the left. ${lines} Point at a marker, or tap it, for its figures.`,
    x: costAxis(priced, isChange ? "request" : "question"),
    y: shareAxis(measure, isChange ? [0] : []),
    limit: isChange ? { name: `limit of ${percent(maxChange)}`, y: maxChange } : undefined,
    series: [
      { name: "single models", colour: colourOf(0, 3), points: alone },
      { name: "frontier", colour: colourOf(1, 3), line: "dashed", points: loops },
      { name: "the choice", colour: colourOf(2, 3), shape: "diamond", points: [choice] },
    ],
  };
}
