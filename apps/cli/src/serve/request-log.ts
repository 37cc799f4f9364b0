import { inspect } from "node:util";
import { oneLine } from "@tl/viewer/text";
import { spent } from "../format.js";
import type { Log } from "../log.js";
import { say } from "../terminal.js";
import type { AppOptions } from "./app.js";

/** A line for each request, which holds neither the question nor the answer. */
export function requestLog(log: Log): Pick<AppOptions, "onResult" | "onNoResult" | "onFault"> {
  const reported = new Set<string>();
  return {
    onResult(loop, { status, winner, error, usage, simulated }, { ignored }) {
      for (const field of ignored.filter((name) => !reported.has(name))) {
        reported.add(field);
        log.warn(`Clients send ${field}, which is not applied: a loop has its own settings.`);
      }
      const outcome = `${status} (${winner ?? error?.code}); ${spent(usage)}${simulated ? "; simulated" : ""}`;
      log.info(oneLine(`${new Date().toISOString()} ${loop}: ${outcome}`));
    },
    onNoResult({ status, code, details: { param } }) {
      log.info(oneLine(`${new Date().toISOString()} ${status} ${code}${param ? ` (${param})` : ""}`));
    },
    onFault: (error) => say(`tl: a request failed: ${inspect(error)}`),
  };
}
