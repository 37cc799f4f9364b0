import { UsageError } from "@tl/core";
import { ApiError, chat, messages, protocolAt, type Protocol } from "@tl/wire";
import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { HandlerOptions } from "./options.js";

/** Anthropic's clients name an API version, even on the routes that they share with OpenAI's. */
export function protocolOf({ req }: Context): Protocol {
  return protocolAt(req.path) ?? (req.header("anthropic-version") ? messages : chat);
}

export function toApiError(error: unknown, c: Context, { onFault }: HandlerOptions): ApiError {
  if (error instanceof ApiError) return error;
  if (UsageError.is(error)) return new ApiError(400, "invalid_value", error.message);
  const hungUp = c.req.raw.signal.aborted || (error as NodeJS.ErrnoException | undefined)?.code === "ECONNRESET";
  if (hungUp) return new ApiError(400, "client_closed", "The client closed the connection.");
  onFault?.(error);
  return new ApiError(500, "internal_error", "The server failed. Its log has the cause.");
}

export function errorResponse(error: ApiError, c: Context): Response {
  const { retryAfterMs } = error.details;
  return c.json(protocolOf(c).error(error), error.status as ContentfulStatusCode, {
    "x-should-retry": String(retryAfterMs !== undefined),
    ...(retryAfterMs !== undefined && { "retry-after": String(Math.ceil(retryAfterMs / 1000)) }),
    ...(error.status === 401 && { "www-authenticate": "Bearer" }),
  });
}
