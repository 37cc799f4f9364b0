import type { Model, Strategy } from "@tl/core";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isModel(value: unknown): value is Model {
  return isRecord(value) && typeof value.id === "string" && typeof value.generate === "function";
}

export function isStrategy(value: unknown): value is Strategy {
  return isRecord(value) && "apiVersion" in value && "spec" in value;
}

export function listOf<T>(value: T | readonly T[]): readonly T[] {
  return Array.isArray(value) ? (value as readonly T[]) : [value as T];
}

/** For laying one set of settings over another, where an absent one must not erase. */
export function defined<T extends object>(value: T | undefined): T {
  return Object.fromEntries(Object.entries(value ?? {}).filter(([, inner]) => inner !== undefined)) as T;
}

export async function mapValues<From, To>(
  record: Readonly<Record<string, From>> | undefined,
  change: (value: From, key: string) => To | Promise<To>,
): Promise<Record<string, To>> {
  const entries: [string, To][] = [];
  for (const [key, value] of Object.entries(record ?? {})) entries.push([key, await change(value, key)]);
  return Object.fromEntries(entries);
}

export const kebab = (name: string): string =>
  name
    .replace(/([a-z\d])([A-Z])/g, "$1-$2")
    .replace(/[^a-z\d]+/gi, "-")
    .toLowerCase();
