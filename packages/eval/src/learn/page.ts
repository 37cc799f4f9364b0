import { savePage } from "../report/save-page.js";
import { shortName } from "./cascade-loop.js";
import type { ChangedRequest } from "./changed.js";
import type { LearnedLoop, LearnReport } from "./report.js";
import { findingOf, learnView } from "./view.js";

/** Gives the page's path. */
export async function saveLearnPage(report: LearnReport, changed: readonly ChangedRequest[]): Promise<string> {
  const { learnPage } = await import("@tl/viewer/report");
  const { reference, singles, tested, chosen, maxChange, warnings, files } = report;
  const alone = { name: shortName(reference.model), cost: reference.costUsd, value: 0 };
  const pointOf = (loop: LearnedLoop): typeof alone & Record<"low" | "high", number> => ({
    name: loop.description,
    cost: loop.guardedCostUsd,
    value: loop.changed,
    low: loop.changed,
    high: loop.changedBound,
  });
  const cheap = singles.map(({ model, costShare, changed: value }) => ({
    name: shortName(model),
    cost: costShare * alone.cost,
    value,
  }));
  const page = learnPage({
    view: learnView(report, []),
    finding: findingOf(report),
    warnings,
    priced: true,
    maxChange,
    singles: [...cheap, alone],
    frontier: tested.map(pointOf).sort((a, b) => a.cost - b.cost),
    chosen: chosen ? pointOf(chosen) : alone,
    sides: [alone.name, "the loop"],
    changed,
  });
  return savePage(files.config, page);
}
