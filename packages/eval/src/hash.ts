import { createHash } from "node:crypto";

export function sha256(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

/** A short, stable name for JSON data. */
export function digest(value: unknown): string {
  return sha256(JSON.stringify(value)).slice(0, 32);
}

/** A 31-bit seed that depends on all the parts and nothing else. */
export function seedOf(...parts: unknown[]): number {
  return Number.parseInt(digest(parts).slice(0, 8), 16) >>> 1;
}
