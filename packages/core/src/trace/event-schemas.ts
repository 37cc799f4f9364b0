import { z } from "zod";

const text = z.string();
const number = z.number();
const parent = text;
const messages = z.array(z.object({ role: text, content: text }));
const caps = z.record(text, number);
const tokens = z.object({ inputTokens: number, outputTokens: number, costUsd: number.nullable() });
const usage = tokens.extend({ calls: number, seconds: number });
const error = z.object({ code: text, message: text });
const call = { parent, attempt: number, model: text };
const answer = text.nullable();

const marks = z.object({ strategy: text, correctness: number, reasoning: number, calibration: number, total: number });
const adjudication = z.object({
  by: text,
  scores: z.array(marks).optional(),
  explanation: text.optional(),
  error: error.optional(),
});
const candidate = z.object({ strategy: text, answer, samples: z.array(z.object({ answer })), usage });
const result = z.object({
  status: text,
  answer,
  confidence: number,
  adjudication,
  candidates: z.array(candidate),
  error: error.optional(),
});
const loop = z.object({
  model: z.array(text),
  stages: z.array(z.object({ strategies: z.array(z.object({ name: text })) })),
});
const thought = z.object({
  id: text,
  text: text.optional(),
  parents: z.array(text).optional(),
  score: number.nullish(),
  status: text.optional(),
});

/** The fields that readers rely on. Unknown fields and event types pass, so that additions need no new version. */
export const EVENT_SCHEMAS = new Map<string, z.ZodType>(
  Object.entries({
    "solve.start": { version: z.int(), startedAt: text, messages, caps, loop },
    "solve.end": { usage, result: result.optional() },
    "stage.start": { strategies: z.array(text) },
    "stage.end": { confidence: number, adjudication },
    "strategy.start": { parent, strategy: text, caps },
    "strategy.end": { strategy: text, answer, stopReason: text, error: error.optional(), usage },
    "call.start": { ...call, role: text, messages, reserved: tokens },
    "call.end": {
      ...call,
      usage: tokens,
      reply: z.object({ text, reasoning: text.optional() }).optional(),
      error: error.optional(),
    },
    "call.refused": { ...call, role: text, error },
    note: { thought },
    observation: { name: text, error: error.optional() },
    warning: { message: text },
  }).map(([type, shape]) => [type, z.object(shape)]),
);
