import { mock } from "../mock/simulator.js";
import { ModelError } from "../model/model-error.js";
import type { Model, ModelRequest } from "../model/model.js";
import { seededRandom } from "../random.js";
import type { Field } from "../reply/field.js";
import { scripted, type ScriptedReply } from "./scripted.js";

type Garbage = (request: ModelRequest) => ScriptedReply;

/** Readable, so it gets past core's parser and reaches the strategy. */
function wellFormed(text: string, end: "min" | "max"): Garbage {
  const valueOf = (field: Field): unknown => {
    if (field.kind === "score") return field[end];
    if (field.kind === "choice") return field.options.at(end === "min" ? 0 : -1);
    if (field.kind === "list") return Array<string>(end === "min" ? 1 : 4).fill(text);
    return end === "min" && "optional" in field && field.optional ? undefined : text;
  };
  return ({ shape }) => Object.fromEntries(Object.entries(shape.fields).map(([name, field]) => [name, valueOf(field)]));
}

const GARBAGE: Record<string, Garbage> = {
  "empty replies": () => "",
  "replies that ignore the format": () => '```json\n{"oops": [\u0000 <think> \ud83d',
  "replies that never end": () => "and so on ".repeat(2000),
  "lowest scores, first choices and one-item lists": wellFormed("__proto__", "min"),
  "highest scores, last choices and repeated items": wellFormed("{{odd}} $& (text", "max"),
  refusals: () => ({ text: "", stopReason: "refusal" }),
  "failing calls": () => new ModelError("The server is down.", { code: "server" }),
};

/** Reaches the later steps of a strategy, which a model that always fails never does. */
function unreliable(seed: number): Model {
  const sound = mock({ seed });
  const kinds = Object.values(GARBAGE).filter((kind) => kind !== GARBAGE.refusals);
  return scripted(async (request) => {
    const garbage = kinds[Math.floor(seededRandom(seed, request.callId)() * kinds.length * 2)];
    return garbage ? garbage(request) : { ...(await sound.generate(request)) };
  });
}

/** Models that misbehave, by a description of how. */
export function garbageModels(): [string, Model][] {
  return [
    ...Object.entries(GARBAGE).map(([name, reply]): [string, Model] => [name, scripted(reply)]),
    ...[1, 2, 3, 4].map((seed): [string, Model] => ["a mix of good and bad replies", unreliable(seed)]),
  ];
}
