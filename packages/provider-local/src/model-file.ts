import { stat } from "node:fs/promises";
import { homedir } from "node:os";
import { resolve } from "node:path";
import type { ModelDownloader } from "node-llama-cpp";
import type { Runtime } from "./engine.js";
import { firstLine, loadError, OTHER_MODELS } from "./load-error.js";
import type { Download, LocalOptions } from "./options.js";

const REMOTE = /^(hf:|hf\.co\/|huggingface\.co\/|https?:\/\/)/;
const REACH_TIMEOUT_MS = 15_000;
const PROGRESS_EVERY_MS = 100;
const REPOSITORY = /^\w[\w.-]*\/[\w.-]+(?<!\.gguf)(:\w+)?$/i;

/** The GGUF file that `name` stands for, downloaded first if it is not on disk. */
export async function modelFile(
  runtime: Runtime,
  name: string,
  options: LocalOptions,
  signal: AbortSignal,
): Promise<string> {
  const path = resolve(name.replace(/^~(?=[/\\])/, homedir()));
  const found = await stat(path).catch(() => undefined);
  if (found?.isFile()) return path;
  if (found) throw loadError("unknown-model", `"${path}" is a folder. Name a .gguf file.`);
  if (!REMOTE.test(name) && !REPOSITORY.test(name)) {
    throw loadError(
      "unknown-model",
      `No model file at "${path}". Name a .gguf file, or a Hugging Face model as OWNER/REPO[:QUANT] or hf:OWNER/REPO/FILE.gguf.`,
    );
  }

  const uri = REMOTE.test(name) ? name : `hf:${name}`;
  const onDisk = await runtime
    .resolveModelFile(uri, { directory: options.directory, download: false, cli: false })
    .catch(() => undefined);
  return onDisk ?? download(runtime, name, uri, options, signal);
}

async function download(
  runtime: Runtime,
  name: string,
  modelUri: string,
  options: LocalOptions,
  signal: AbortSignal,
): Promise<string> {
  const failed = (cause: unknown): never => {
    signal.throwIfAborted();
    const remedy = `Use a GGUF file you have (local:PATH), ${OTHER_MODELS}.`;
    throw loadError("download", `Could not download ${name} (${firstLine(cause)}). ${remedy}`, cause);
  };
  const status = (): Download => ({
    name,
    path: downloader.entrypointFilePath,
    totalBytes: downloader.totalSize,
    downloadedBytes: downloader.downloadedSize,
  });
  let reportedAt = -Infinity;
  // The downloader reports every chunk, and redrawing a bar that often slows the transfer.
  const onProgress = (): void => {
    const finished = downloader.downloadedSize >= downloader.totalSize;
    if (!finished && performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
    if (downloader.downloadedSize > 0) reportedAt = performance.now();
    options.onDownloadProgress?.(status());
  };
  await reachHost(modelUri, signal).catch(failed);
  const downloader: ModelDownloader = await runtime
    .createModelDownloader({
      modelUri,
      dirPath: options.directory,
      // The part that arrived is kept, so that an interrupted download resumes.
      deleteTempFileOnCancel: false,
      onProgress,
    })
    .catch(failed);

  try {
    await options.onDownloadStart?.(status());
    const path = await downloader.download({ signal }).catch(failed);
    // A cancelled download resolves as though it had finished.
    signal.throwIfAborted();
    return path;
  } catch (error) {
    await downloader.cancel();
    throw error;
  }
}

/** The downloader retries an unreachable host for twelve minutes, and cannot be aborted while it does. */
async function reachHost(modelUri: string, signal: AbortSignal): Promise<void> {
  const hub = process.env.MODEL_ENDPOINT || process.env.HF_ENDPOINT || "https://huggingface.co";
  const url = new URL(/^https?:/.test(modelUri) ? modelUri : hub);
  const response = await fetch(url, {
    method: "HEAD",
    redirect: "manual",
    signal: AbortSignal.any([signal, AbortSignal.timeout(REACH_TIMEOUT_MS)]),
  }).catch((cause: unknown) => {
    throw new Error(`cannot reach ${url.host}; are you offline?`, { cause });
  });
  if ([429, 500, 502, 503, 504].includes(response.status)) throw new Error(`${url.host} answered ${response.status}`);
}
