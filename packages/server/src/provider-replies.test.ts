import { describe, expect, it } from "vitest";
import { ASK, startGateway } from "./harness.js";

describe("a setting that the provider drops", () => {
  it.each([
    ["temperature, top_p, top_logprobs, stop, seed", "temperature, top_p, logprobs, stop, seed"],
    ["topP, stopSequences", "top_p, stop"],
    ["service_tier, frequency_penalty", null],
  ])("is named as the request named it: %s", async (names, header) => {
    const warnings = [`vendor:m does not take ${names}, so the call went without.`];
    const { post } = await startGateway(() => ({ text: "42", stopReason: "done", warnings }));
    const response = await post({ ...ASK, temperature: 0, top_p: 0.5, logprobs: true, stop: "x", seed: 1 });
    expect(response.headers.get("x-tl-ignored")).toBe(header);
  });
});
