import { plain } from "@tl/viewer/text";

export function print(text: string): void {
  process.stdout.write(`${plain(text)}\n`);
}

/** For everything that is not the command's product. */
export function say(text: string): void {
  process.stderr.write(`${plain(text)}\n`);
}

export function terminalWidth(): number {
  return process.stderr.columns || 100;
}
