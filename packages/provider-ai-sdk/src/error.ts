import { ModelError } from "@tl/core";
import type { AiSdkModel } from "./ai-sdk.js";

/** The fields of the AI SDK's `APICallError`. */
interface CallError extends Error {
  statusCode?: number;
  responseHeaders?: Record<string, string>;
  responseBody?: string;
  data?: { error?: object };
}

const OPAQUE_TOKEN = /(?=[\w+=]*\d)[\w+=]{20,}/g;
const REJECTED_LOCALLY = /^AI_(?:LoadSetting|InvalidArgument|InvalidPrompt|UnsupportedFunctionality)Error$/;
const UNREADABLE = /^AI_(?:JSONParse|TypeValidation|InvalidResponseData|EmptyResponseBody)Error$/;

/** The interface hides the key, but nearly every provider keeps the function that builds its headers here. */
export function credentialsOf(model: AiSdkModel): string[] {
  try {
    const headers = (model as { config?: { headers?: () => object } }).config?.headers?.() ?? {};
    if (headers instanceof Promise) headers.catch(() => undefined);
    return Object.entries(headers).flatMap(([name, value]) =>
      typeof value === "string" && !/^user-agent$|-(?:version|beta)$/i.test(name) ? value.split(" ").slice(-1) : [],
    );
  } catch {
    return [];
  }
}

/** Hides the credentials that can be found and, since they cannot always be, anything shaped like one. */
function scrub(text: string, model: AiSdkModel): string {
  return credentialsOf(model)
    .filter((secret) => secret.length >= 4)
    .reduce((rest, secret) => rest.replaceAll(secret, "[hidden]"), text)
    .slice(0, 1000)
    .replace(OPAQUE_TOKEN, "[hidden]");
}

/** The AI SDK's own reading of an error drops details, such as a spend limit's code. */
function bodyOf({ responseBody = "" }: CallError): object | undefined {
  try {
    const [body] = [JSON.parse(responseBody)].flat() as { error?: unknown }[];
    return typeof body?.error === "object" ? { ...body.error } : undefined;
  } catch {
    return undefined;
  }
}

/** Puts an AI SDK error in the form that `exchange` classifies. */
export function translateError(id: string, model: AiSdkModel, thrown: unknown): Error {
  if (ModelError.is(thrown)) return thrown;
  const error: CallError = thrown instanceof Error ? thrown : new Error(String(thrown));
  const message = scrub(error.message, model).replace(/\s+/g, " ");
  if (error.name === "AI_LoadAPIKeyError") return new ModelError(`${id}: ${message}`, { code: "auth", billed: false });
  if (REJECTED_LOCALLY.test(error.name))
    return new ModelError(`${id}: ${message}`, { code: "bad-request", billed: false });
  if (error.statusCode !== undefined && error.statusCode >= 300) {
    const failure = {
      status: error.statusCode,
      headers: new Headers(error.responseHeaders),
      error: { ...error.data?.error, ...bodyOf(error), message },
    };
    return Object.assign(new Error(message), failure);
  }
  if ([error, error.cause].some((link) => link instanceof Error && UNREADABLE.test(link.name))) {
    return new ModelError(`${id} sent a reply that cannot be read.`, { code: "server" });
  }
  const code = (error.cause as { code?: unknown } | undefined)?.code;
  return Object.assign(new Error(message), { code });
}
