import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "@tl/core";
import { PROMPT_VERSION } from "@tl/core/decision";
import { z } from "zod";
import { writeAtomically } from "../files.js";
import type { Manifest } from "../store/records.js";

const CACHE_VERSION = "v1";
const ABOUT = "cache.json";
const aboutSchema = z.object({ promptVersion: z.literal([1, 2]) });

function read<T>(path: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch {
    return undefined;
  }
}

/** The wording of core's prompts that a cache can answer. One that has replies and does not say is of version 1. */
export function promptVersionOf(dir: string | undefined): NonNullable<Manifest["promptVersion"]> {
  if (dir === undefined || !existsSync(join(dir, CACHE_VERSION))) return PROMPT_VERSION;
  const about = join(dir, CACHE_VERSION, ABOUT);
  return existsSync(about) ? (read(about, aboutSchema)?.promptVersion ?? PROMPT_VERSION) : 1;
}

/** A file for each reply, so that runs can share the directory and two copies of it can be merged. */
export class ReplyCache {
  /** Unless it is only to be read, a directory that cannot be written is refused here, before any call is paid for. */
  constructor(
    private readonly dir: string,
    readOnly = false,
  ) {
    if (readOnly) return;
    try {
      writeAtomically(join(dir, CACHE_VERSION, ABOUT), JSON.stringify({ promptVersion: promptVersionOf(dir) }));
    } catch (error) {
      const cause = UsageError.is(error) ? error.cause : error;
      const { code } = cause as NodeJS.ErrnoException;
      throw new UsageError(`Cannot write the cache in ${dir} (${code}). Give --cache another directory.`, { cause });
    }
  }

  /** A damaged entry is a miss. */
  get<T>(key: string, schema: z.ZodType<T>): T | undefined {
    return read(this.path(key), schema);
  }

  put(key: string, value: unknown): void {
    writeAtomically(this.path(key), JSON.stringify(value));
  }

  private path(key: string): string {
    return join(this.dir, CACHE_VERSION, key.slice(0, 2), `${key}.json`);
  }
}
