import type { Meaning } from "../reading.js";

const CLOCK = /^(?:at )?(\d\d?)(?:[:.]([0-5]\d)(?::([0-5]\d))?)? ?(?:([ap])\.? ?m\.?|(o'clock))?$/i;
const NAMED = new Map(Object.entries({ noon: "12 pm", midday: "12 pm", "12 noon": "12 pm", midnight: "12 am" }));

/** A time of day, on either clock. `6:40` fits both `6:40 am` and `6:40 pm`; `06:40` is the morning. */
export function readClock(written: string): Meaning | undefined {
  const text = written
    .replace(/ in the morning$/i, " am")
    .replace(/ in the (?:afternoon|evening)$/i, " pm")
    .replace(/^(\d\d?)h(?=\d\d$)/, "$1:");
  const [, hours, minutes = "00", seconds = "00", letter, onTheHour] =
    CLOCK.exec(NAMED.get(text.toLowerCase()) ?? text) ?? [];
  const half = letter?.toLowerCase();
  const hour = Number(hours);
  if (!hours || !(half ?? onTheHour ?? text.includes(":")) || hour > (half ? 12 : 23)) return undefined;
  const ofDay = half ? (hour % 12) + (half === "p" ? 12 : 0) : hour;
  const meaning: Meaning = [{ kind: "clock", key: `${ofDay}:${minutes}:${seconds}` }];
  if (half || (hour <= 12 && !hours.startsWith("0"))) {
    meaning.push({ kind: "clock", key: `dial ${hour}:${minutes}:${seconds}`, details: half ? { half } : {} });
  }
  return meaning;
}
