import type { Caps, Loop } from "@tl/core";
import { ApiError } from "./api-error.js";
import type { ChatRequest } from "./request.js";

export interface ServedLoop {
  loop: Loop;
  /** The loop's caps for each question, which a request may only lower. */
  budget: Caps;
}

/** Loops by the name that clients give as `model`. */
export type ServedLoops = ReadonlyMap<string, ServedLoop>;

export interface Choice extends ServedLoop {
  name: string;
  /** Where the request did not get what it asked for. */
  warnings: string[];
}

/** What an app written for OpenAI sends. Any other unknown name is more likely a slip, and is refused. */
const OPENAI_MODEL = /^(?:gpt-|chatgpt-|o\d)[\w.-]*$/;
const LONGEST_SECONDS = 86_400;

export function findLoop(loops: ServedLoops, model: string): ServedLoop & { name: string } {
  const name = !loops.has(model) && OPENAI_MODEL.test(model) ? "default" : model;
  const served = loops.get(name);
  if (served) return { name, ...served };
  const message = `There is no loop named ${JSON.stringify(model)}. Use one of: ${[...loops.keys()].join(", ")}.`;
  throw new ApiError(404, "model_not_found", message, { param: "model" });
}

/** The loop that answers a request, under the lower of its own caps and the request's. */
export function chooseLoop(loops: ServedLoops, request: ChatRequest): Choice {
  const { name, loop, budget: own } = findLoop(loops, request.model);
  const warnings = name === request.model ? [] : [`"${request.model}" was answered by the loop "${name}".`];
  const budget = { ...own };
  for (const [cap, value] of Object.entries(request.budget) as [keyof Caps, number][]) {
    const ceiling = own[cap] ?? (cap === "maxSeconds" ? LONGEST_SECONDS : Infinity);
    if (value > ceiling) warnings.push(`${cap} stays at ${ceiling}: a request can only lower it.`);
    budget[cap] = Math.min(value, ceiling);
  }
  return { name, loop, budget, warnings };
}
