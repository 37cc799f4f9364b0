import type { Meaning } from "../reading.js";

const MONTHS = "january february march april may june july august september october november december".split(" ");
const WEEKDAY = /^(?:on )?(?:(mon|tues|wednes|thurs|fri|satur|sun)day,? )?(?:the )?/;
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?<year>\d{4})`;
const FORMS = [
  String.raw`${YEAR}[-/](?<month>\d\d?)[-/]${DAY}`,
  String.raw`(?<month>0?\d|1[0-2])[-/]${DAY}[-/]${YEAR}`,
  String.raw`${DAY}[-/.](?<month>\d\d?)[-/.]${YEAR}`,
  String.raw`(?<month>[a-z]+)\.? ${DAY}(?:,? ${YEAR})?`,
  String.raw`${DAY}(?: of |[- ])(?<month>[a-z]+)\.?(?:,?[- ]${YEAR})?`,
  String.raw`(?<month>[a-z]+)\.?,? ${YEAR}`,
].map((source) => new RegExp(`^${source}$`));

/** A calendar date. With slashes or dashes the month comes first if it can; with dots the day does. */
export function readDate(written: string): Meaning | undefined {
  const [lead = "", weekday] = WEEKDAY.exec(written.toLowerCase()) ?? [];
  const text = written.toLowerCase().slice(lead.length);
  for (const form of FORMS) {
    const { year = "", month: name = "", day = "" } = form.exec(text)?.groups ?? {};
    const month = Number(name) || MONTHS.findIndex((full) => name.length >= 3 && full.startsWith(name)) + 1;
    if (month >= 1 && month <= 12 && Number(day) <= 31)
      return [{ kind: "date", key: `${year}-${month}-${Number(day)}`, details: weekday ? { weekday } : {} }];
  }
  return undefined;
}
