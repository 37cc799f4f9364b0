import { setImmediate } from "node:timers/promises";
import { UsageError } from "@tl/core";
import { Hono, type Context } from "hono";
import { cors } from "hono/cors";
import { ApiError } from "./api-error.js";
import { readBody, requireJson, requireKey, requireLocalHost } from "./guards.js";
import { chooseLoop, findLoop } from "./loops.js";
import type { Handler, HandlerOptions } from "./options.js";
import { replyOf, type Reply } from "./reply.js";
import { readRequest } from "./request.js";
import { completion, streamCompletion, unixTime } from "./wire.js";

/** With `localOnly`, only requests addressed to loopback are answered. */
export function createApp(options: HandlerOptions, localOnly = false): Hono {
  const { maxConcurrent = 512, key, origins, within, onEvent, onRequest, onFault } = options;
  const loops = new Map(Object.entries(options.loops));
  let running = 0;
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
    const { status, code, details } = error;
    if (!details.totals) onRequest?.({ error: { status, code, param: details.param } });
    return error;
  }

  async function complete(c: Context): Promise<Response> {
    const busy = `The server is already answering ${maxConcurrent} requests. Try again shortly.`;
    if (running >= maxConcurrent) throw new ApiError(429, "rate_limit_exceeded", busy, { retry: true });
    running++;
    const work: Promise<unknown>[] = [];
    // A streamed solve outlasts its handler.
    return answer(c, work).finally(() => void Promise.all(work).then(() => running--));
  }

  async function answer(c: Context, work: Promise<unknown>[]): Promise<Response> {
    const request = readRequest(await readBody(c.req.raw));
    const { name, loop, budget, warnings } = chooseLoop(loops, request);
    const { messages, format, answerKind, seed, ignored, includeUsage } = request;
    if (ignored.length > 0) c.header("x-tl-ignored", ignored.join(", "));

    const { signal } = c.req.raw;
    const solving = loop
      .solve(messages, { signal, onEvent, within, budget, schema: format?.schema, answerKind, seed })
      .then((result): Reply => {
        onRequest?.({ loop: name, result, ignored });
        return replyOf(result, request, warnings);
      });
    if (!request.stream) return c.json(completion(name, await solving));

    // A failure that needs no model call is known at once, and can still have its own status.
    await Promise.race([solving, setImmediate()]);
    const outcome = solving.catch((error: unknown) => failure(error, c));
    work.push(outcome);
    return streamCompletion(c, { model: name, includeUsage, outcome });
  }

  const app = new Hono({ strict: false });
  if (localOnly) app.use(requireLocalHost);
  if (origins?.length) app.use(cors({ origin: [...origins], exposeHeaders: ["x-tl-ignored", "x-should-retry"] }));
  app.get("/health", (c) => c.json({ status: "ok" }));
  if (key !== undefined) app.use(requireKey(key));
  app.get("/v1/models", (c) => c.json({ object: "list", data: [...loops.keys()].map(model) }));
  app.get("/v1/models/:id{.+}", (c) => c.json(model(findLoop(loops, c.req.param("id")).name)));
  app.post("/v1/chat/completions", requireJson, (c) =>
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

/** The model APIs over named loops, for any web framework that speaks `Request` and `Response`. */
export function createHandler(options: HandlerOptions): Handler {
  const app = createApp(options);
  return async (request) => app.fetch(request);
}
