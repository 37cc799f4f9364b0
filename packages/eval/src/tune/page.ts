import type { CostPoint } from "@tl/viewer/report";
import { savePage } from "../report/save-page.js";
import type { Row, TuneReport } from "./report.js";
import { tuneView } from "./view.js";

const pointOf = ({ loop, cost, accuracy }: Row): CostPoint => ({ name: loop, cost, ...accuracy });

/** Writes the page of a search beside `out`, and gives its path. */
export async function saveTunePage(report: TuneReport, out: string): Promise<string> {
  const { tunePage } = await import("@tl/viewer/report");
  const view = tuneView(report);
  const page = tunePage({
    view,
    finding: [`The choice: ${report.chosen.loop}`, ...view.notes.slice(0, 2)],
    warnings: [...report.warnings, ...view.notes.filter((note) => note.startsWith("Simulated"))],
    priced: report.costUnit === "usd",
    singles: report.singles.map(pointOf),
    frontier: report.frontier.map(pointOf),
    chosen: pointOf(report.chosen),
  });
  return savePage(out, page);
}
