import { isObject } from "../is-object.js";
import type { Manifest } from "./records.js";

/** The first setting in which two runs differ, in words. The dataset may move, as long as its questions are the same. */
export function settingsDifference(before: Manifest, after: Manifest): string | undefined {
  if (before.dataset.digest !== after.dataset.digest) return "the questions differ";
  const settings = ({ dataset, arms, ...rest }: Manifest): unknown =>
    // The fingerprint follows from the spec, which makes a better message, so it goes last.
    JSON.parse(JSON.stringify({ ...rest, arms: arms.map(({ fingerprint, ...arm }) => ({ ...arm, fingerprint })) }));
  return firstDifference(settings(before), settings(after), []);
}

function firstDifference(before: unknown, after: unknown, path: string[]): string | undefined {
  if (isObject(before) && isObject(after)) {
    const keys = [...new Set([...Object.keys(after), ...Object.keys(before)])];
    return keys.map((key) => firstDifference(before[key], after[key], [...path, key])).find(Boolean);
  }
  const show = (value: unknown): string => JSON.stringify(value)?.slice(0, 60) ?? "unset";
  return before === after ? undefined : `${path.join(".")}: ${show(before)}, now ${show(after)}`;
}
