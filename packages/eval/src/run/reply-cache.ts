import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { z } from "zod";
import { writeAtomically } from "../files.js";

const CACHE_VERSION = "v1";

/** A file for each reply, so that runs can share the directory and two copies of it can be merged. */
export class ReplyCache {
  constructor(private readonly dir: string) {}

  /** A damaged entry is a miss. */
  get<T>(key: string, schema: z.ZodType<T>): T | undefined {
    try {
      return schema.parse(JSON.parse(readFileSync(this.path(key), "utf8")));
    } catch {
      return undefined;
    }
  }

  put(key: string, value: unknown): void {
    writeAtomically(this.path(key), JSON.stringify(value));
  }

  private path(key: string): string {
    return join(this.dir, CACHE_VERSION, key.slice(0, 2), `${key}.json`);
  }
}
