import type { z } from "zod";

const BRAND = Symbol.for("tl.UsageError");

/** Bad options or input. The message is one line that names the cause and the remedy. */
export class UsageError extends Error {
  override readonly name = "UsageError";
  readonly code: string;

  constructor(message: string, options: { code?: string; cause?: unknown } = {}) {
    super(message, "cause" in options ? { cause: options.cause } : undefined);
    this.code = options.code ?? "usage";
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Use this instead of `instanceof`, which fails when two copies of core are installed. */
  static is(error: unknown): error is UsageError {
    return typeof error === "object" && error !== null && BRAND in error;
  }
}

export function describeIssues(error: z.core.$ZodError): string {
  return error.issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length > 0 ? `${path.map(String).join(".")}: ${message}` : message))
    .join("; ");
}

export function checked<Schema extends z.ZodType>(schema: Schema, input: unknown, what: string): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw new UsageError(`Bad ${what}: ${describeIssues(parsed.error)}.`);
  return parsed.data;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
