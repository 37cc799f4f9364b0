import type { Curve } from "@tl/viewer/report";
import type { Run } from "../store/read-run.js";
import { obstacleToFit } from "./calibrate-run.js";
import { crossValidate } from "./fit.js";
import { metricsOf, reliability, riskCoverage, type Forecast } from "./metrics.js";
import { readObservations } from "./observations.js";

export function curveOf(name: string, forecasts: Forecast[]): Curve {
  const { ece } = metricsOf(forecasts);
  return { name, answers: forecasts.length, ece, bins: reliability(forecasts), riskCoverage: riskCoverage(forecasts) };
}

/** The run's confidence for each model. For a lone model, also what `calibrate` would make of it. */
export async function confidenceCurves(run: Run, arms = run.manifest.arms, seed = 0): Promise<Curve[]> {
  const curves: Curve[] = [];
  for (const arm of arms) {
    const { questions, calibrated } = await readObservations(run, arm);
    if (questions.length === 0) continue;
    curves.push(curveOf(`${arm.model} (${arm.source}, ${calibrated ? "calibrated" : "unfitted"})`, questions.flat()));
    if (arms.length > 1 || calibrated || obstacleToFit(questions)) continue;
    curves.push(curveOf("after calibrate (cross-validated)", crossValidate(questions, seed).flat()));
  }
  return curves;
}
