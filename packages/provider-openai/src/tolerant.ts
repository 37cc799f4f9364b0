import { ModelError } from "@tl/core";

export type Tolerant<Name> = <Reply>(send: (without: ReadonlySet<Name>) => Promise<Reply>) => Promise<Reply>;

/**
 * Learns which dispensable parameters a server rejects. `complaints` says how a server names each. The rejection is
 * made retryable, so that core's retry goes without the parameter, as does every later call.
 */
export function tolerant<Name extends string>(id: string, complaints: Record<Name, RegExp>): Tolerant<Name> {
  let rejected: ReadonlySet<Name> = new Set();
  return async (send) => {
    const without = rejected;
    try {
      return await send(without);
    } catch (error) {
      if (!ModelError.is(error) || error.code !== "bad-request" || error.billed) throw error;
      const said = error.message.slice(id.length);
      const named = (Object.keys(complaints) as Name[]).filter(
        (name) => !without.has(name) && complaints[name].test(said),
      );
      if (named.length === 0) throw error;
      rejected = new Set([...rejected, ...named]);
      throw new ModelError(error.message, { code: error.code, billed: false, retryable: true, retryAfterMs: 0 });
    }
  };
}
