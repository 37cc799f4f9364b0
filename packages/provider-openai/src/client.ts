import type { Endpoint, Exchange } from "@tl/core/provider";
import { type APIError, OpenAI } from "openai";
import { Stream } from "openai/core/streaming";

export type Answer = { body: unknown } | { events: AsyncIterable<unknown> };

type Built = Awaited<ReturnType<OpenAI["buildRequest"]>>;

/** The only module that loads the SDK, and itself loaded on the first call. */
export class Client extends OpenAI {
  readonly #built = new Map<string, Built>();

  constructor(endpoint: Endpoint, headers: Record<string, string> | undefined) {
    const foreign = endpoint.vendor?.keyVariable !== "OPENAI_API_KEY";
    const defaultHeaders = { ...(endpoint.apiKey === undefined && { Authorization: null }), ...headers };
    super({
      apiKey: endpoint.apiKey ?? "unused",
      adminAPIKey: null,
      baseURL: endpoint.baseUrl?.replace(/\/chat\/completions$/, ""),
      defaultHeaders,
      // Core retries, so that every attempt is reserved and traced; the exchange keeps the time.
      maxRetries: 0,
      timeout: 2 ** 31 - 1,
      logLevel: "off",
      // Keys follow no redirect. With no window either, fetch also skips copying each request.
      fetchOptions: { redirect: "error", window: null },
      ...(foreign && { organization: null, project: null }),
    });
    // The SDK adds OPENAI_CUSTOM_HEADERS whatever the address, and has no option against it.
    if (foreign) this._options.defaultHeaders = defaultHeaders;
  }

  /** Goes by what came back, since some servers answer a request to stream with one JSON body. */
  async send(path: string, body: { stream?: boolean | null }, call: Exchange): Promise<Answer> {
    const response = await this.post(path, { body, signal: call.signal }).asResponse();
    const type = response.headers.get("content-type") ?? "";
    const streamed = body.stream ? !/json|html/.test(type) : type.includes("event-stream");
    if (!streamed) return { body: await call.json(response) };
    return { events: Stream.fromSSEResponse(call.watched(response), new AbortController(), this) };
  }

  /** Requests to one path differ only in body and signal, and merging their headers anew is a tenth of a call's CPU. */
  override async buildRequest(options: Parameters<OpenAI["buildRequest"]>[0]): Promise<Built> {
    const { path, body, signal } = options;
    const built = this.#built.get(path) ?? (await super.buildRequest({ method: "post", path, body: {} }));
    this.#built.set(path, built);
    const req = Object.assign({}, built.req, { method: "POST", body: JSON.stringify(body), signal });
    return { req, url: built.url, timeout: built.timeout };
  }

  /** The exchange's signal already covers timeouts, so the SDK's own signal and timer would be spent for nothing. */
  override async fetchWithTimeout(url: string, init: RequestInit | undefined): Promise<Response> {
    const response = await fetch(url, init);
    if (response.ok) return response;
    // The SDK reads an error's body itself, and by then fetch may be deaf to the signal: see `exchange`.
    const body = response.body?.pipeThrough(new TransformStream(), { signal: init?.signal ?? undefined });
    return new Response(body, { status: response.status, headers: response.headers });
  }

  /** The SDK drops an error body that has no `error` key, as vLLM's and FastAPI's have not. */
  protected override makeStatusError(
    status: number,
    body: object | undefined,
    text: string | undefined,
    headers: Headers,
  ): APIError {
    return super.makeStatusError(
      status,
      { error: (body as { error?: unknown } | undefined)?.error ?? body },
      text,
      headers,
    );
  }
}
