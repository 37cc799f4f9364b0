import { embeddedModels, type Embedded } from "@tl/config/app";
import { createLogUpdate } from "log-update";
import prettyBytes from "pretty-bytes";
import { say } from "./terminal.js";
import type { Log } from "./log.js";

const BAR_CELLS = 30;

/** The embedded models of a loop, with a download announced at any log level and a bar on a terminal. */
export function embeddedWithProgress(log: Log): Embedded {
  const bar = log.showsInfo && process.stderr.isTTY ? createLogUpdate(process.stderr, { showCursor: true }) : undefined;
  const embedded = embeddedModels({
    onDownloadStart: ({ name, path, totalBytes }) => {
      say(`Downloading ${name} (${prettyBytes(totalBytes)}) to ${path}. This happens once; Ctrl-C stops it.`);
    },
    onDownloadProgress: ({ downloadedBytes, totalBytes }) => {
      const filled = "█".repeat(Math.round((BAR_CELLS * downloadedBytes) / Math.max(totalBytes, downloadedBytes, 1)));
      bar?.(`${filled.padEnd(BAR_CELLS, "░")} ${prettyBytes(downloadedBytes)} of ${prettyBytes(totalBytes)}`);
    },
  });
  return {
    ...embedded,
    async load(signal) {
      for (const { source } of embedded.models) log.info(`Loading ${source}.`);
      await embedded.load(signal).finally(() => bar?.clear());
    },
  };
}
