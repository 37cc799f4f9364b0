import { type Endpoint, type Exchange, exchange } from "@tl/core/provider";
import type { Client } from "./client.js";

export type Connection = <Reply>(
  signal: AbortSignal,
  send: (client: Client, call: Exchange) => Promise<Reply>,
) => Promise<Reply>;

// A plain request is silent until it is complete, and a longer reply could outlast the idle timeout.
export const STREAM_ABOVE_TOKENS = 8192;

export function connection(endpoint: Endpoint, headers: Record<string, string> | undefined): Connection {
  let client: Promise<Client> | undefined;
  const open = (): Promise<Client> =>
    (client ??= import("./client.js").then(({ Client }) => new Client(endpoint, headers)));
  return (signal, send) => exchange(endpoint, signal, open, send);
}
