import { SERIES } from "../../page/theme.js";
import type { Call, Outline, Part } from "../outline.js";

function holds(outer: Part, part: Part): boolean {
  return outer === part || outer.children.some((child) => holds(child, part));
}

/** A style that gives each of the loop's strategies, and all that it runs, one colour across the page. */
export function hueOf({ stages }: Outline, part: Part | string): string {
  const index = stages
    .flatMap(({ children }) => children)
    .findIndex((top) => (typeof part === "string" ? top.name === part : holds(top, part)));
  return `--hue: var(${index < 0 ? "--critic" : `--series-${index % SERIES}`})`;
}

/** A stage's own calls are the critic's. */
export function callerName({ stages }: Outline, { kind, name }: Part): string {
  if (kind === "strategy") return name;
  return stages.length > 1 ? `critic, ${name}` : "critic";
}

export function solveAnchor({ number }: Outline): string {
  return `solve-${number}`;
}

export function callAnchor(outline: Outline, { number }: Call): string {
  return `${solveAnchor(outline)}-call-${number}`;
}

/** For the round numbers of an axis. */
export function timeLabel(ms: number): string {
  return ms >= 1000 ? `${ms / 1000} s` : `${ms} ms`;
}
