import { fakeLatency, fakeReply } from "../mock/fake-reply.js";
import type { Model, ModelReply, ModelRequest } from "../model/model.js";
import { writeReply } from "../reply/write.js";
import { writtenText } from "../runtime/checked-reply.js";

/** Raw text, values for the reply's fields, a whole reply (it has a `stopReason`), or an error to throw. */
export type ScriptedReply = string | Record<string, unknown> | ModelReply | Error;

type Responder = (request: ModelRequest) => ScriptedReply | Promise<ScriptedReply>;

/** A function of the request, or a reply or function for each role. Choose by `sample` or `callId`, not by arrival. */
export type Script = Responder | Record<string, ScriptedReply | Responder>;

export interface ScriptedOptions extends Partial<Pick<Model, "id" | "price" | "thinkingTokens" | "capabilities">> {
  latencyMs?: number | ((request: ModelRequest) => number);
}

export interface ScriptedModel extends Model {
  /** Every request received, in order of arrival. */
  readonly requests: ModelRequest[];
}

function isModelReply(reply: object): reply is ModelReply {
  return "stopReason" in reply && "text" in reply;
}

/** The key of a critic's mark ends in a hash, which a script may leave out. */
function withMarkKeys(values: Record<string, unknown>, { shape }: ModelRequest): Record<string, unknown> {
  const marks = Object.keys(shape.fields).map((key) => [key, values[key.replace(/^(c\d+_\w+)_\w{7}$/, "$1")]]);
  return { ...(Object.fromEntries(marks) as object), ...values };
}

/** A model for tests, which says what the script tells it to and keeps the requests. */
export function scripted(script: Script, { latencyMs = 0, ...settings }: ScriptedOptions = {}): ScriptedModel {
  const requests: ModelRequest[] = [];
  return {
    id: "scripted",
    ...settings,
    requests,
    async generate(request) {
      requests.push(request);
      const delayMs = typeof latencyMs === "function" ? latencyMs(request) : latencyMs;
      if (delayMs > 0) await fakeLatency(delayMs, request.signal);
      const line = typeof script === "function" ? script : script[request.role];
      const reply = typeof line === "function" ? await line(request) : line;
      if (reply === undefined) throw new Error(`The script has no reply for role "${request.role}".`);
      if (reply instanceof Error) throw reply;
      if (typeof reply === "string") return fakeReply(request, reply);
      if (isModelReply(reply)) return { usage: fakeReply(request, writtenText(reply)).usage, ...reply };
      return fakeReply(request, writeReply(request.shape, withMarkKeys(reply, request)));
    },
  };
}
