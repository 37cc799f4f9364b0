import truncate from "cli-truncate";
import { oneLine } from "./terminal.js";

/** One safe line of at most `columns` cells. */
export function brief(text: string, columns: number): string {
  return truncate(oneLine(text.slice(0, columns * 8)), columns);
}
