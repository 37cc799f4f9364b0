import type { Caps, Loop } from "@tl/core";
import { ApiError } from "./api-error.js";
import type { ChatRequest } from "./request.js";

type Loops = ReadonlyMap<string, Loop>;

type Named = { name: string; loop: Loop };

/** What an app written for OpenAI sends. Any other unknown name is more likely a slip, and is refused. */
const OPENAI_MODEL = /^(?:gpt-|chatgpt-|o\d)[\w.-]*$/;
const LONGEST_SECONDS = 86_400;

export function findLoop(loops: Loops, model: string): Named {
  const name = !loops.has(model) && OPENAI_MODEL.test(model) ? "default" : model;
  const loop = loops.get(name);
  if (loop) return { name, loop };
  const message = `There is no loop named ${JSON.stringify(model)}. Use one of: ${[...loops.keys()].join(", ")}.`;
  throw new ApiError(404, "model_not_found", message, { param: "model" });
}

/** The loop that answers a request, under the lower of its own caps and the request's. */
export function chooseLoop(loops: Loops, request: ChatRequest): Named & { budget: Caps; warnings: string[] } {
  const { name, loop } = findLoop(loops, request.model);
  const warnings = name === request.model ? [] : [`"${request.model}" was answered by the loop "${name}".`];
  const budget = { ...loop.budget };
  for (const [cap, value] of Object.entries(request.budget) as [keyof Caps, number][]) {
    const ceiling = budget[cap] ?? (cap === "maxSeconds" ? LONGEST_SECONDS : Infinity);
    if (value > ceiling) warnings.push(`${cap} stays at ${ceiling}: a request can only lower it.`);
    budget[cap] = Math.min(value, ceiling);
  }
  return { name, loop, budget, warnings };
}
