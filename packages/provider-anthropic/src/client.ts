import { BaseAnthropic } from "@anthropic-ai/sdk/client";
import { Stream } from "@anthropic-ai/sdk/core/streaming";
import type { MessageCreateParamsBase } from "@anthropic-ai/sdk/resources/messages/messages";
import type { ModelReply } from "@tl/core";
import type { Endpoint, Exchange } from "@tl/core/provider";
import { z } from "zod";
import { readMessage, readStream } from "./reply.js";

export interface Client {
  generate(params: MessageCreateParamsBase, call: Exchange): Promise<ModelReply>;
  count(params: MessageCreateParamsBase, call: Exchange): Promise<number>;
}

const counted = z.object({ input_tokens: z.int().positive() });

/** The only module that loads the SDK, and itself loaded on the first call. */
export function connect(endpoint: Endpoint, headers: Record<string, string> | undefined): Client {
  const sdk = new BaseAnthropic({
    apiKey: endpoint.apiKey,
    baseURL: endpoint.baseUrl?.replace(/\/v1(?:\/messages)?$/, ""),
    defaultHeaders: headers,
    // Core retries, so that every attempt is reserved and traced; the exchange keeps the time.
    maxRetries: 0,
    timeout: 2 ** 31 - 1,
    logLevel: "off",
    openTelemetry: false,
    // Keys follow no redirect. With "error", Node's fetch would stop hearing aborts after a garbage collection.
    fetchOptions: { redirect: "manual" },
  });
  // `messages.create` prints a warning on every call to a deprecated model, whatever the log level.
  const post = (path: string, body: object, { signal }: Exchange): Promise<Response> =>
    sdk.post(path, { body, signal }).asResponse();

  return {
    async generate(params, call) {
      const response = await post("/v1/messages", params, call);
      if (!response.headers.get("content-type")?.includes("event-stream"))
        return readMessage(await call.json(response), call);
      return readStream(Stream.fromSSEResponse(call.watched(response), new AbortController(), sdk), call);
    },
    async count({ model, system, messages, thinking, output_config }, call) {
      const response = await post(
        "/v1/messages/count_tokens",
        { model, system, messages, thinking, output_config },
        call,
      );
      return counted.parse(await call.json(response)).input_tokens;
    },
  };
}
