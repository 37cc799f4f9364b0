import { oneLine } from "@tl/viewer/text";
import { say } from "./terminal.js";

const LEVELS: Readonly<Record<string, number>> = {
  trace: 0,
  debug: 0,
  info: 1,
  warn: 2,
  warning: 2,
  error: 3,
  critical: 3,
};

/** What goes to stderr. Errors always do. */
export interface Log {
  showsDebug: boolean;
  showsInfo: boolean;
  info: (text: string) => void;
  warn: (text: string) => void;
}

/** Follows `LOG_LEVEL`. Other programs read that variable too, so a value we do not know is no error. */
export function createLog(quiet = false): Log {
  const asked = LEVELS[process.env.LOG_LEVEL?.trim().toLowerCase() ?? ""] ?? 1;
  const level = Math.max(asked, quiet ? 2 : 0);
  return {
    showsDebug: level <= 0,
    showsInfo: level <= 1,
    info: (text) => void (level <= 1 && say(text)),
    warn: (text) => void (level <= 2 && say(`tl: warning: ${oneLine(text)}`)),
  };
}
