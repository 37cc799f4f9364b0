import { plural } from "@tl/viewer/text";
import type { TraceEvent } from "@tl/core";
import { brief } from "@tl/viewer/terminal";
import truncate from "cli-truncate";
import { createLogUpdate } from "log-update";
import { say, terminalWidth } from "../terminal.js";
import type { Log } from "../log.js";

const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;

export interface Progress {
  onEvent: (event: TraceEvent) => void;
  stop: () => void;
}

interface Row {
  calls: number;
  inFlight: number;
  tokens: number;
  /** Its best answer so far, or what is holding it up. */
  latest: string;
  mark?: "✓" | "✗";
}

/** Follows each top-level strategy and the critic. Every id under one begins with its name. */
function follow(rows: Map<string, Row>, event: TraceEvent): void {
  const [name = ""] = event.id.split(/[/#]/);
  const opens = event.type === "strategy.start" || event.type === "call.start";
  if (opens && !rows.has(name)) rows.set(name, { calls: 0, inFlight: 0, tokens: 0, latest: "" });
  if (event.type === "stage.end") rows.delete("critic");
  const row = rows.get(name);
  if (!row) return;
  if (event.type === "call.start") row.inFlight += 1;
  if (event.type === "offer") row.latest = brief(event.answer, 80);
  if (event.type === "call.end") {
    row.inFlight -= 1;
    row.calls += 1;
    row.tokens += event.usage.inputTokens + event.usage.outputTokens;
    if (event.error) row.latest = `(a call failed: ${event.error.code})`;
  }
  if (event.type === "strategy.end" && event.id === name) {
    row.mark = event.answer === null ? "✗" : "✓";
    row.latest = brief(event.answer ?? `(${event.stopReason})`, 80);
  }
}

function draw(rows: Map<string, Row>, elapsedMs: number): string {
  const spinner = SPINNER[Math.floor(elapsedMs / FRAME_MS) % SPINNER.length];
  const width = Math.max(0, ...[...rows.keys()].map((name) => name.length));
  const lines = [...rows].map(([name, { calls, inFlight, tokens, latest, mark }]) => {
    const activity = `${plural(calls, "call")}${inFlight > 0 ? ` +${inFlight}` : ""}`.padEnd(12);
    return `${mark ?? spinner} ${brief(name, 100).padEnd(width)}  ${activity} ${plural(tokens, "token").padStart(14)}  ${latest}`;
  });
  lines.push(`  ${(elapsedMs / 1000).toFixed(1)} s; Ctrl-C stops`);
  return lines.map((line) => truncate(line, terminalWidth() - 1)).join("\n");
}

function live(): Progress {
  const rows = new Map<string, Row>();
  const update = createLogUpdate(process.stderr, { showCursor: true });
  const started = performance.now();
  const timer = setInterval(() => update(draw(rows, performance.now() - started)), FRAME_MS);
  return {
    onEvent: (event) => follow(rows, event),
    stop: () => {
      clearInterval(timer);
      update.clear();
    },
  };
}

function debugLine(event: TraceEvent): void {
  const at = `[${(event.atMs / 1000).toFixed(2)} s] ${event.id}`;
  if (event.type === "call.start") say(`${at} asks ${event.model} as ${event.role}`);
  if (event.type === "call.refused") say(`${at} was not sent: ${brief(event.error.message, 300)}`);
  if (event.type === "call.end") say(`${at} got: ${brief(event.error?.message ?? event.reply?.text ?? "", 300)}`);
}

/** A live line per strategy on a terminal, a line per call when debugging, and otherwise nothing. */
export function showProgress(log: Log): Progress {
  if (log.showsDebug) return { onEvent: debugLine, stop: () => undefined };
  if (log.showsInfo && process.stderr.isTTY && process.env.TERM !== "dumb") return live();
  return { onEvent: () => undefined, stop: () => undefined };
}
