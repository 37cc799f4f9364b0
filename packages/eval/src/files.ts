import { randomUUID } from "node:crypto";
import { accessSync, constants, createReadStream, existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { UsageError } from "@tl/core";

/** Makes a folder for output, with its parents. */
export function makeFolder(dir: string): void {
  try {
    mkdirSync(dir, { recursive: true });
    accessSync(dir, constants.W_OK);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new UsageError(`Cannot write in ${dir} (${code}). Choose another folder.`, { cause });
  }
}

/** Readers see the old file or the new one, never a part, even after a crash. */
export function writeAtomically(path: string, data: string | Uint8Array): void {
  makeFolder(dirname(path));
  const draft = `${path}.${randomUUID()}.tmp`;
  writeFileSync(draft, data);
  renameSync(draft, path);
}

/** Streams the lines that end in a newline. What follows the last one is a write that a crash cut short. */
export async function* completeLines(path: string): AsyncGenerator<string> {
  if (!existsSync(path)) return;
  let rest = "";
  for await (const chunk of createReadStream(path, "utf8") as AsyncIterable<string>) {
    const lines = (rest + chunk).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}
