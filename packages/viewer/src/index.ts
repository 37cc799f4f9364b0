import type { Trace } from "@tl/core";
import { tracePage } from "./trace/page/page.js";

/**
 * One or more solves as a page that opens offline. It holds every prompt and reply.
 *
 * @example
 * writeFileSync("trace.html", traceToHtml(result.trace));
 */
export function traceToHtml(traces: Trace | readonly Trace[]): string {
  return [...tracePage([traces].flat())].join("");
}
