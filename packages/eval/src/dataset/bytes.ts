import { readFile, stat } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { UsageError } from "@tl/core";
import { fileError, lineAt } from "./row.js";

const MAX_BYTES = 256 * 2 ** 20;
const DOWNLOAD_TIMEOUT_MS = 120_000;

const tooLarge = (name: string): UsageError => new UsageError(`${name} is over 256 MB. Split it into smaller files.`);

export async function readBytes(file: string): Promise<Uint8Array> {
  const info = await stat(file);
  if (info.isDirectory()) throw new UsageError(`${file} is a directory. Name a file of questions.`);
  if (info.size > MAX_BYTES) throw tooLarge(file);
  return readFile(file);
}

/** A URL as it may be shown and stored: a signed one carries its secret in the query. */
export function publicUrl(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname;
}

export async function download(url: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
      size += chunk.length;
      if (size > MAX_BYTES) break;
      chunks.push(chunk);
    }
  } catch (error) {
    const { message } = ((error as Error).cause ?? error) as Error;
    const cause = message.replaceAll(url, publicUrl(url));
    throw new UsageError(`Cannot download ${publicUrl(url)} (${cause}). Check the address, or pass a saved copy.`);
  }
  if (size > MAX_BYTES) throw tooLarge(publicUrl(url));
  return Buffer.concat(chunks);
}

export function gunzipIfNeeded(name: string, bytes: Uint8Array): Uint8Array {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_BYTES });
  } catch (error) {
    if (error instanceof RangeError) throw tooLarge(name);
    throw new UsageError(`${name} is a broken gzip file (${(error as Error).message}). Fetch or compress it again.`);
  }
}

/** Decodes strictly, by the byte-order mark if there is one, and makes every line end in `\n`. */
export function decode(name: string, bytes: Uint8Array, label = "utf-8"): string {
  const encoding = getBOMEncoding(bytes) ?? normalizeEncoding(label);
  if (!encoding) throw new UsageError(`Unknown encoding "${label}". Try windows-1252, shift_jis or utf-16le.`);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const garbled = new TextDecoder(encoding).decode(bytes);
    const remedy = "Save it as UTF-8, or pass --encoding (windows-1252 for an old Excel file).";
    throw fileError(name, lineAt(garbled, garbled.indexOf("\uFFFD")), `not ${encoding} text. ${remedy}`);
  }
  if (text.includes("\0")) {
    const cause = "holds NUL bytes. If it is UTF-16, pass --encoding utf-16le.";
    throw fileError(name, lineAt(text, text.indexOf("\0")), cause);
  }
  return text.replace(/\r\n?/g, "\n");
}
