import { calibrateRun, type CalibrateOptions } from "../calibrate/calibrate-run.js";
import { calibrationView } from "../calibrate/view.js";
import { writeAtomically } from "../files.js";
import { renderView } from "../report/render.js";
import { readRun } from "../store/read-run.js";
import { EXIT, print, printJson, tell } from "./io.js";

export interface CalibrateFlags extends CalibrateOptions {
  out: string;
  json?: boolean;
}

export async function calibrate(dir: string, flags: CalibrateFlags): Promise<number> {
  const { calibration, ...report } = await calibrateRun(readRun(dir), flags);
  if (calibration) writeAtomically(flags.out, JSON.stringify(calibration, null, 2) + "\n");
  if (flags.json) await printJson(report);
  else await print(await renderView(calibrationView(report), "table"));
  tell(
    calibration
      ? `Wrote ${flags.out}. Load it with --calibration.`
      : `The data cannot support --max-error, so ${flags.out} was not written.`,
  );
  return calibration ? EXIT.ok : EXIT.gateFailed;
}
