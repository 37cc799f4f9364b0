import { calibrateRun, calibrationView, readRun, writeAtomically, type CalibrateOptions } from "@tl/eval/internal";
import { EXIT, print, printJson, tell } from "./io.js";
import { toTerminal } from "./terminal.js";

export interface CalibrateFlags extends CalibrateOptions {
  out: string;
  json?: boolean;
}

export async function calibrate(dir: string, flags: CalibrateFlags): Promise<number> {
  const { calibration, ...report } = await calibrateRun(readRun(dir), flags);
  if (calibration) writeAtomically(flags.out, JSON.stringify(calibration, null, 2) + "\n");
  if (flags.json) await printJson(report);
  else await print(toTerminal(calibrationView(report)));
  tell(
    calibration
      ? `Wrote ${flags.out}. Load it with --calibration.`
      : `The data cannot support --max-error, so ${flags.out} was not written.`,
  );
  return calibration ? EXIT.ok : EXIT.gateFailed;
}
