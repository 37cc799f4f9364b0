import { z } from "zod";
import { describeIssues, UsageError } from "../usage-error.js";
import { TRACE_VERSION, type TraceEvent } from "./events.js";
import { traceOf, type Trace } from "./trace.js";

const text = z.string();
const messages = z.array(z.object({ role: text, content: text }));
const tokens = z.object({ inputTokens: z.number(), outputTokens: z.number(), costUsd: z.number().nullable() });
const usage = tokens.extend({ calls: z.number(), seconds: z.number() });
const error = z.object({ code: text, message: text });
const call = { parent: text, attempt: z.number(), model: text };
const adjudication = z.object({ by: text });

const header = z.object({ type: text, id: text, solveId: text, atMs: z.number() });

/** The fields that readers rely on. Unknown fields and event types pass, so that additions need no new version. */
const BODIES = new Map<string, z.ZodType>(
  Object.entries({
    "solve.start": { version: z.int(), messages, caps: z.object({}), loop: z.object({ stages: z.array(z.unknown()) }) },
    "solve.end": {
      usage,
      result: z.object({ status: text, adjudication, candidates: z.array(z.unknown()) }).optional(),
    },
    "stage.end": { adjudication },
    "strategy.start": { parent: text, strategy: text },
    "strategy.end": { strategy: text, answer: text.nullable(), stopReason: text, usage },
    "call.start": { ...call, messages, reserved: tokens },
    "call.end": { ...call, usage: tokens, reply: z.object({ text }).optional(), error: error.optional() },
    "call.refused": { ...call, error },
    note: { thought: z.object({ id: text }) },
  }).map(([type, shape]) => [type, z.object(shape)]),
);

function refuse(line: number, cause: string): UsageError {
  return new UsageError(`Line ${line} of the trace ${cause}.`, { code: "trace" });
}

function readEvent(json: unknown, line: number): TraceEvent {
  const head = header.safeParse(json);
  if (!head.success) throw refuse(line, "is not a trace event. Give a file written by --trace or toJsonLines()");
  const event = json as TraceEvent;
  if (event.type === "solve.start" && event.version > TRACE_VERSION) {
    throw refuse(
      line,
      `has format version ${event.version}, and this @tl/core reads up to ${TRACE_VERSION}. Upgrade it`,
    );
  }
  const body = BODIES.get(event.type)?.safeParse(json);
  if (body?.error) throw refuse(line, `is damaged: ${describeIssues(body.error)}`);
  return event;
}

/** Opens stored JSON Lines: one trace per solve, in the order they began. A trace that was cut off opens as far as it goes. */
export function readTraces(jsonLines: string): Trace[] {
  const solves = new Map<string, TraceEvent[]>();
  const lines = jsonLines.split("\n").map((line) => line.trim());
  const last = lines.findLastIndex(Boolean);
  for (const [index, line] of lines.entries()) {
    if (!line) continue;
    let json: unknown;
    try {
      json = JSON.parse(line);
    } catch {
      // A writer that was killed leaves half a line: at the end, or before the next solve of an audit file.
      if (solves.size > 0 && (index === last || lines[index + 1]?.includes('"type":"solve.start"'))) continue;
      throw refuse(index + 1, "is not JSON. Give a file written by --trace or toJsonLines()");
    }
    const event = readEvent(json, index + 1);
    if (event.type === "solve.start") solves.set(event.solveId, []);
    const events = solves.get(event.solveId);
    if (!events) throw refuse(index + 1, "belongs to a solve whose first line is missing");
    events.push(event);
  }
  if (solves.size === 0) throw new UsageError("The trace is empty.", { code: "trace" });
  return [...solves.values()].map(traceOf);
}
