import { count, percent, plural } from "../text.js";
import { shareAxis, type Plot, type Series } from "./plot.js";
import { colourOf, COLOURS } from "./svg.js";

export interface Curve {
  name: string;
  answers: number;
  /** Expected calibration error. */
  ece: number;
  bins: { count: number; confidence: number; accuracy: number }[];
  riskCoverage: { coverage: number; risk: number }[];
}

/** What abstaining below a confidence would do. */
export interface Threshold {
  threshold: number;
  answered: number;
  wrong: number;
  /** How many there were to answer. */
  of: number;
  chosen?: boolean;
}

const MAX_CURVE_POINTS = 60;
/** An error rate among fewer answers is noise, and one miss there would set the scale of the chart. */
const MIN_KEPT = 20;

export function reliabilityDiagram(curves: readonly Curve[]): Plot {
  const series = curves.map(({ name, answers, ece, bins }, index): Series => ({
    name: `${name}: ECE ${ece.toFixed(3)}`,
    colour: colourOf(index, curves.length),
    line: "solid",
    points: bins.map(({ count, confidence, accuracy }) => ({
      x: confidence,
      y: accuracy,
      size: 4 + 18 * Math.sqrt(count / answers),
      tip: `${name}: ${percent(accuracy)} right of ${plural(count, "answer")} at a confidence of ${percent(confidence)}`,
    })),
  }));
  const diagonal = [0, 1].map((end) => ({ x: end, y: end, size: 0 }));
  return {
    caption:
      "Reliability diagram: how often the loop was right at each confidence. A true probability lies on the dashed line. Larger dots hold more answers; small ones are mostly noise.",
    x: shareAxis("Confidence"),
    y: shareAxis("Right"),
    series: [{ colour: COLOURS.faint, line: "dashed", points: diagonal }, ...series],
  };
}

export function riskCoverageCurve(curves: readonly Curve[]): Plot {
  const series = curves.map(({ name, answers, riskCoverage }, index): Series => {
    const all = riskCoverage.filter(({ coverage }) => coverage >= Math.min(0.5, MIN_KEPT / answers));
    const stride = Math.ceil(all.length / MAX_CURVE_POINTS);
    const shown = all.filter((_, place) => (all.length - 1 - place) % stride === 0);
    const points = shown.map(({ coverage, risk }) => ({
      x: coverage,
      y: risk,
      size: shown.length < 20 ? 7 : 0,
      tip: `${name}: ${percent(risk)} wrong when ${percent(coverage)} are kept`,
    }));
    return { name, colour: colourOf(index, curves.length), line: "solid", points };
  });
  return {
    caption:
      "Risk-coverage curve: the error rate if the loop kept only its most confident answers and abstained on the rest.",
    x: shareAxis("Answers kept", [0, 1]),
    y: shareAxis("Wrong among those kept", [0]),
    series,
  };
}

export function thresholdPlot(thresholds: readonly Threshold[], maxError?: number): Plot {
  const points = thresholds
    .filter(({ answered }) => answered > 0)
    .map(({ threshold, answered, wrong, of, chosen }) => ({
      chosen,
      x: answered / of,
      y: wrong / answered,
      size: 8,
      label: threshold.toFixed(3) + (chosen ? ", chosen" : ""),
      tip: `From ${threshold.toFixed(3)}: ${count(answered)} of ${count(of)} answered, ${percent(wrong / answered)} of them wrong`,
    }));
  return {
    caption: "Each point is a threshold. A higher one answers fewer questions, and should get fewer of them wrong.",
    x: shareAxis("Share answered", [0, 1]),
    y: shareAxis("Error rate", [0]),
    limit: maxError === undefined ? undefined : { name: `maximum error of ${percent(maxError)}`, y: maxError },
    series: [{ name: "thresholds", colour: colourOf(0, 1), line: "solid", points }],
  };
}
