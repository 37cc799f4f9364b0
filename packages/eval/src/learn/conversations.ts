import type { Message } from "@tl/core";
import { digest } from "../hash.js";
import type { LoggedRequest } from "../requests/logged-request.js";

/** A request, with every time that it was sent. */
export interface DistinctRequest extends LoggedRequest {
  /** A digest of all that it asks. */
  key: string;
  copies: number;
}

export const messagesOf = ({ input }: Pick<LoggedRequest, "input">): readonly Message[] =>
  typeof input === "string" ? [{ role: "user", content: input }] : input;

/** A retry may have a new seed or new labels, and asks the same. */
function keyOf(request: LoggedRequest): string {
  const { seed: _, schema: __, settings = {}, ...options } = request.options;
  const { seed, user, metadata, cacheKey, ...sampling } = settings;
  return digest([messagesOf(request), options, sampling, request.jsonSchema]);
}

/** Keeps the first copy of each request, and gives it the replies of all. */
export class DistinctRequests {
  readonly #byKey = new Map<string, DistinctRequest>();

  add(request: LoggedRequest): void {
    const key = keyOf(request);
    const first = this.#byKey.get(key);
    if (!first) return void this.#byKey.set(key, { ...request, replies: [...request.replies], key, copies: 1 });
    first.copies++;
    first.replies.push(...request.replies);
  }

  get all(): DistinctRequest[] {
    return [...this.#byKey.values()];
  }
}

/** A digest of each beginning of the dialogue. System prompts are left out, since they often hold the time. */
function prefixesOf(request: LoggedRequest): string[] {
  let prefix = "";
  return messagesOf(request)
    .filter(({ role }) => role !== "system")
    .map(({ role, content, toolCalls, toolResults, attachments }) => {
      const calls = toolCalls?.map(({ id }) => id);
      return (prefix = digest([prefix, role, content, calls, toolResults?.map(({ id }) => id), attachments]));
    });
}

/**
 * Groups requests by their place in the list. One belongs with another if the log gives both one conversation, or if
 * it continues the other. Requests that only begin alike, as with few-shot examples, stay apart.
 */
export function groupConversations(requests: readonly DistinctRequest[]): number[][] {
  const parents = requests.map((_, index) => index);
  function rootOf(index: number): number {
    while (parents[index] !== index) index = parents[index] = parents[parents[index] as number] as number;
    return index;
  }
  const join = (a: number, b: number): void => void (parents[rootOf(a)] = rootOf(b));

  const prefixes = requests.map(prefixesOf);
  const named = new Map<string, number>();
  const openings = new Map<string, { index: number; copies: number; branches: Map<string, number> }>();
  requests.forEach(({ conversation, copies }, index) => {
    if (conversation !== undefined) {
      join(index, named.get(conversation) ?? index);
      named.set(conversation, index);
    }
    const whole = prefixes[index]?.at(-1) ?? "";
    const opening = openings.get(whole) ?? { index, copies: 0, branches: new Map<string, number>() };
    opening.copies += copies;
    openings.set(whole, opening);
  });

  prefixes.forEach((own, index) => {
    const at = own.findLastIndex((prefix, place) => place < own.length - 1 && openings.has(prefix));
    const earlier = openings.get(own[at] ?? "");
    if (at < 0 || !earlier) return;
    // Many conversations open with "hi". Each time that it was sent can have started another.
    const branch = own[at + 2] ?? own[at + 1] ?? "";
    const isAnother = earlier.branches.size > 0 && earlier.branches.size < earlier.copies;
    const home = earlier.branches.get(branch) ?? (isAnother ? index : earlier.index);
    earlier.branches.set(branch, home);
    join(index, home);
  });

  const groups = new Map<number, number[]>();
  for (const index of requests.keys()) {
    const group = groups.get(rootOf(index)) ?? [];
    group.push(index);
    groups.set(rootOf(index), group);
  }
  return [...groups.values()];
}
