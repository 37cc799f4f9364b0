import type { ContentfulStatusCode } from "hono/utils/http-status";

interface Details {
  /** The request field at fault. */
  param?: string;
  /** What a loop that found no answer spent. It goes beside `error` in the body. */
  totals?: object;
  /** Default false: OpenAI's clients would otherwise repeat a 429 or 5xx, and pay for the whole loop again. */
  retry?: boolean;
}

function typeOf(status: number, code: string): string {
  if (code === "insufficient_quota") return code;
  if (status === 429) return "rate_limit_error";
  return status >= 500 ? "server_error" : "invalid_request_error";
}

/** A failure in the shape that OpenAI's clients read. */
export class ApiError extends Error {
  constructor(
    readonly status: ContentfulStatusCode,
    readonly code: string,
    message: string,
    readonly details: Details = {},
  ) {
    super(message);
  }

  get body(): object {
    const { status, code, message, details } = this;
    return { error: { message, type: typeOf(status, code), param: details.param ?? null, code }, ...details.totals };
  }

  get headers(): Record<string, string> {
    return {
      "x-should-retry": String(this.details.retry ?? false),
      ...(this.details.retry && { "retry-after": "1" }),
      ...(this.status === 401 && { "www-authenticate": "Bearer" }),
    };
  }
}
