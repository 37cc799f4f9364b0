import type { ModelRequest } from "@tl/core";
import { type Endpoint, type Exchange, exchange } from "@tl/core/provider";
import type { Client } from "./client.js";

export type Connection = <Reply>(
  signal: AbortSignal,
  send: (client: Client, call: Exchange) => Promise<Reply>,
) => Promise<Reply>;

// A plain request is silent until it is complete, and a longer reply could outlast the idle timeout.
const STREAM_ABOVE_TOKENS = 8192;

/** Whether someone waits for the reply's start or its words. */
export function isWatched({ onText, onStart }: ModelRequest): boolean {
  return onText !== undefined || onStart !== undefined;
}

/** A cap that nobody asked for says nothing of how long the reply will be. */
export function mayBeLong({ maxOutputTokens, uncapped }: ModelRequest): boolean {
  return !uncapped && maxOutputTokens > STREAM_ABOVE_TOKENS;
}

/** The cap to send. */
export function capOf({ maxOutputTokens, uncapped }: ModelRequest): number | undefined {
  return uncapped ? undefined : maxOutputTokens;
}

export function connection(endpoint: Endpoint, headers: Record<string, string> | undefined): Connection {
  let client: Promise<Client> | undefined;
  const open = (): Promise<Client> =>
    (client ??= import("./client.js").then(({ Client }) => new Client(endpoint, headers)));
  return (signal, send) => exchange(endpoint, signal, open, send);
}
