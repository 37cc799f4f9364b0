import { readFileSync } from "node:fs";
import { readTraces } from "@tl/core";
import { describe, expect, test } from "vitest";
import fingerprints from "./stored-formats/v1/fingerprints.json" with { type: "json" };
import { SOLVES } from "./stored-formats/v1/solves.js";

const traces = readTraces(readFileSync(new URL("stored-formats/v1/traces.jsonl", import.meta.url), "utf8"));

// If one of these fails, users' traces or calibrations have stopped working too. Never write the samples again.
describe.each(SOLVES.map((solve, index) => ({ ...solve, replay: traces[index] })))("version 1 of $name", (solve) => {
  test("has the same fingerprint", () => {
    expect(solve.loop.fingerprint).toBe(fingerprints[solve.name]);
  });

  test("replays to the same result", async () => {
    const { answer, winner, confidence, stopReason, usage } = solve.replay.events.at(-1).result;
    const result = await solve.loop.solve(solve.question, { ...solve.options, replay: solve.replay });
    expect(result).toMatchObject({ answer, winner, confidence, stopReason, usage });
  });
});
