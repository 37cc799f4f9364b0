import { BaseAnthropic } from "@anthropic-ai/sdk/client";
import { Stream } from "@anthropic-ai/sdk/core/streaming";
import type { MessageCreateParamsBase } from "@anthropic-ai/sdk/resources/messages/messages";
import type { ModelReply } from "@tl/core";
import { type Endpoint, type Exchange, stringifyJson } from "@tl/core/provider";
import { z } from "zod";
import { type Reading, readMessage, readStream } from "./reply.js";

export interface Client {
  generate(params: MessageCreateParamsBase, call: Exchange, reading: Reading): Promise<ModelReply>;
  count(params: MessageCreateParamsBase, call: Exchange): Promise<number>;
}

const JSON_BODY = { "content-type": "application/json" };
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
  const post = (path: string, body: Partial<MessageCreateParamsBase>, { signal }: Exchange): Promise<Response> =>
    // A tool's input is an object here, so only our own writer keeps its long numbers.
    sdk
      .post(path, body.tools ? { body: stringifyJson(body), headers: JSON_BODY, signal } : { body, signal })
      .asResponse();

  return {
    async generate(params, call, reading) {
      const response = await post("/v1/messages", params, call);
      if (!response.headers.get("content-type")?.includes("event-stream"))
        return readMessage(await call.json(response, params.tools !== undefined), call, reading);
      return readStream(Stream.fromSSEResponse(call.watched(response), new AbortController(), sdk), call, reading);
    },
    async count({ model, system, messages, thinking, output_config, tools, tool_choice }, call) {
      const response = await post(
        "/v1/messages/count_tokens",
        { model, system, messages, thinking, output_config, tools, tool_choice },
        call,
      );
      return counted.parse(await call.json(response)).input_tokens;
    },
  };
}
