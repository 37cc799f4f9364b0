import { setImmediate } from "node:timers/promises";
import { UsageError, type Budget, type Result, type TraceEvent } from "@tl/core";
import { Hono, type Context, type MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import { ApiError } from "./api-error.js";
import { readBody, requireJson, requireKey, requireLocalHost } from "./guards.js";
import { chooseLoop, findLoop, type ServedLoops } from "./loops.js";
import { replyOf, type Reply } from "./reply.js";
import { readRequest, type ChatRequest } from "./request.js";
import { completion, streamCompletion, unixTime } from "./wire.js";

export interface AppOptions {
  loops: ServedLoops;
  maxConcurrent: number;
  /** The bearer key that clients must send. Without one, only requests addressed to loopback are answered. */
  key?: string;
  /** Web origins that may call the server. */
  origins?: readonly string[];
  /** The cap on all requests together. */
  total?: Budget;
  onEvent?: (event: TraceEvent) => void;
  onResult?: (loop: string, result: Result, request: ChatRequest) => void;
  /** A request that ended without a result: it was refused, or its client left. */
  onNoResult?: (error: ApiError) => void;
  /** A fault of the server's own. The client is told only that there was one. */
  onFault?: (error: unknown) => void;
}

interface Env {
  /** `work` is a solve that outlasts its handler, as a streamed one does. */
  Variables: { work?: Promise<unknown> };
}

function limitConcurrency(max: number): MiddlewareHandler<Env> {
  let running = 0;
  const release = (): void => void running--;
  return async (c, next) => {
    if (running >= max) {
      const message = `The server is already answering ${max} requests. Try again shortly.`;
      throw new ApiError(429, "rate_limit_exceeded", message, { retry: true });
    }
    running++;
    await next().finally(() => void (c.get("work")?.then(release) ?? release()));
  };
}

/** The OpenAI-compatible routes over named loops. It keeps nothing between requests but a count and the total spend. */
export function createApp(options: AppOptions): Hono<Env> {
  const { loops, maxConcurrent, key, origins, total, onEvent, onResult, onNoResult, onFault } = options;
  const created = unixTime();
  const model = (id: string): object => ({ id, object: "model", created, owned_by: "tl" });

  function toApiError(error: unknown, c: Context): ApiError {
    if (error instanceof ApiError) return error;
    if (UsageError.is(error)) return new ApiError(400, "invalid_value", error.message);
    if (c.req.raw.signal.aborted) return new ApiError(400, "client_closed", "The client closed the connection.");
    onFault?.(error);
    return new ApiError(500, "internal_error", "The server failed. Its log has the cause.");
  }

  function failure(cause: unknown, c: Context): ApiError {
    const error = toApiError(cause, c);
    if (!error.details.totals) onNoResult?.(error);
    return error;
  }

  async function complete(c: Context<Env>): Promise<Response> {
    const request = readRequest(await readBody(c.req.raw));
    const { name, loop, budget, warnings } = chooseLoop(loops, request);
    const { messages, format, answerKind, seed, ignored, includeUsage } = request;
    if (ignored.length > 0) c.header("x-tl-ignored", ignored.join(", "));

    const { signal } = c.req.raw;
    const solving = loop
      .solve(messages, { signal, onEvent, within: total, budget, schema: format?.schema, answerKind, seed })
      .then((result): Reply => {
        onResult?.(name, result, request);
        return replyOf(result, request, warnings);
      });
    if (!request.stream) return c.json(completion(name, await solving));

    // A failure that needs no model call is known at once, and can still have its own status.
    await Promise.race([solving, setImmediate()]);
    const outcome = solving.catch((error: unknown) => failure(error, c));
    c.set("work", outcome);
    return streamCompletion(c, { model: name, includeUsage, outcome });
  }

  const app = new Hono<Env>({ strict: false });
  if (key === undefined) app.use(requireLocalHost);
  if (origins?.length) app.use(cors({ origin: [...origins], exposeHeaders: ["x-tl-ignored", "x-should-retry"] }));
  app.get("/health", (c) => c.json({ status: "ok" }));
  if (key !== undefined) app.use(requireKey(key));
  app.get("/v1/models", (c) => c.json({ object: "list", data: [...loops.keys()].map(model) }));
  app.get("/v1/models/:id{.+}", (c) => c.json(model(findLoop(loops, c.req.param("id")).name)));
  app.post("/v1/chat/completions", requireJson, limitConcurrency(maxConcurrent), (c) =>
    // An aborted solve rejects with a string, and Hono hands only an `Error` to `onError`.
    complete(c).catch((error: unknown) => Promise.reject(toApiError(error, c))),
  );
  app.all("*", ({ req }) => {
    const routes = "POST /v1/chat/completions, GET /v1/models and GET /health";
    const remedy = req.path.startsWith("/v1/")
      ? "Use chat completions: the Responses API and the others are not served."
      : "A client's base URL should end in /v1.";
    throw new ApiError(404, "unknown_url", `This server has ${routes}. ${remedy}`);
  });
  return app.onError((error, c) => {
    const { body, status, headers } = failure(error, c);
    return c.json(body, status, headers);
  });
}
