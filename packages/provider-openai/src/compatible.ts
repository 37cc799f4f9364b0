import { type Model, ModelError, type ModelRequest } from "@tl/core";
import {
  callSeed,
  checkProviderOptions,
  type Endpoint,
  type ProviderOptions,
  resolveEndpoint,
  type Vendor,
} from "@tl/core/provider";
import { z } from "zod";
import { readChat } from "./chat-reply.js";
import { type Body, responseFormat, sampling, STREAMING } from "./chat-request.js";
import { connection, STREAM_ABOVE_TOKENS } from "./connection.js";
import { type Effort, EFFORTS, FREE, grammarSchema, thinkingTokensFor } from "./models.js";
import { tolerant } from "./tolerant.js";

export interface CompatibleOptions extends ProviderOptions {
  /** Sent as `reasoning_effort`. Default: not sent. */
  effort?: Effort;
  /**
   * A stream costs more CPU, but can be cut off at the output cap and shows that a slow server is alive. Default: true
   * for Ollama; otherwise only for caps above 8,192 tokens, for an `idleTimeoutMs` above five minutes, or once the
   * server has overrun a cap or timed out.
   */
  stream?: boolean;
}

const COMPATIBLE: Vendor = { keyVariable: "TL_API_KEY", keyRequired: false, baseUrlVariable: "TL_BASE_URL" };
const OLLAMA: Vendor = {
  keyVariable: "OLLAMA_API_KEY",
  keyRequired: false,
  baseUrlVariable: "OLLAMA_BASE_URL",
  baseUrl: "http://127.0.0.1:11434/v1",
};
/** Node's fetch waits no longer for a response to begin, which a plain one does only when it is complete. */
const FETCH_SILENCE_MS = 300_000;
const OWN_OPTIONS = { effort: z.enum(EFFORTS), stream: z.boolean() };

/** Parameters that a call can do without, and how a server that rejects one names it. */
const DISPENSABLE = {
  max_tokens: /max_completion_tokens.*instead/,
  response_format: /response_format|json_schema|grammar/,
  stream_options: /stream_options/,
  temperature: /temperature/,
  top_p: /top_p/,
  seed: /\bseed\b/,
  stop: /\bstop\b/,
};

/** A server of unknown make: it is sent what nearly all of them take, and held to the cap. */
export function chatServer(modelId: string, endpoint: Endpoint, options: CompatibleOptions): Model {
  const over = connection(endpoint, options.headers);
  const learning = tolerant(endpoint.id, DISPENSABLE);
  let needsStream = (options.idleTimeoutMs ?? 0) > FETCH_SILENCE_MS;

  const bodyFor = (request: ModelRequest, rejected: ReadonlySet<string>): Body => {
    const cap = request.maxOutputTokens;
    const body: Body = {
      model: modelId,
      messages: request.messages,
      // Ollama ignores the newer name, so it is used only where the older one was rejected.
      [rejected.has("max_tokens") ? "max_completion_tokens" : "max_tokens"]: cap,
      ...sampling(request),
      seed: callSeed(request),
      reasoning_effort: options.effort,
      response_format: responseFormat(grammarSchema(request)),
      ...((options.stream ?? (needsStream || cap > STREAM_ABOVE_TOKENS)) && STREAMING),
    };
    for (const name of rejected) body[name] = undefined;
    return body;
  };

  return {
    id: endpoint.id,
    price: options.price,
    thinkingTokens: thinkingTokensFor(modelId, options),
    generate: (request) =>
      learning(async (rejected) => {
        const cutOffAt = request.maxOutputTokens;
        try {
          const reply = await over(request.signal, async (client, call) =>
            readChat(await client.send("/chat/completions", bodyFor(request, rejected), call), call, { cutOffAt }),
          );
          needsStream ||= (reply.usage?.outputTokens ?? 0) > cutOffAt;
          return reply;
        } catch (error) {
          needsStream ||= ModelError.is(error) && error.code === "timeout";
          throw error;
        }
      }),
  };
}

/**
 * A model on any chat-completions server, such as llama-server or vLLM. The address defaults to `TL_BASE_URL`, and the
 * key, if the server wants one, to `TL_API_KEY`. It has no price unless given one.
 *
 * @example compatible("qwen", { baseUrl: "http://localhost:8080/v1" })
 */
export function compatible(modelId: string, options: CompatibleOptions = {}): Model {
  checkProviderOptions("compatible", modelId, options, OWN_OPTIONS);
  return chatServer(modelId, resolveEndpoint(`compatible:${modelId}`, COMPATIBLE, options), options);
}

/**
 * A model served by Ollama, at no cost. The address defaults to `OLLAMA_BASE_URL`, then to port 11434 on this machine.
 *
 * @example ollama("qwen2.5:7b")
 */
export function ollama(modelId: string, options: CompatibleOptions = {}): Model {
  checkProviderOptions("ollama", modelId, options, OWN_OPTIONS);
  const endpoint = resolveEndpoint(`ollama:${modelId}`, OLLAMA, options);
  // People give Ollama's address bare, or as that of its native API.
  const baseUrl = endpoint.baseUrl?.replace(/^(https?:\/\/[^/]+)(?:\/api)?$/, "$1/v1");
  return chatServer(
    modelId,
    { ...endpoint, baseUrl },
    { ...options, price: options.price ?? FREE, stream: options.stream ?? true },
  );
}
