import { expect, test } from "vitest";
import { settingsDifference } from "./settings-difference.js";

const manifest = (strategy, fingerprint = "same") => ({
  dataset: { digest: "d" },
  arms: [{ spec: { stages: [{ strategies: [{ use: "cot", options: {}, ...strategy }] }] }, fingerprint }],
});

test("an option that a later release fills in is no difference, unless it changes the fingerprint", () => {
  const later = { options: { spare: 0 } };
  expect(settingsDifference(manifest({}), manifest(later))).toBeUndefined();
  expect(settingsDifference(manifest({}), manifest(later, "other"))).toContain("spare: unset, now 0");
});

test("another module under the same name is a difference, though the fingerprint leaves it out", () => {
  expect(settingsDifference(manifest({}), manifest({ use: "./mine.js" }))).toContain("use");
});
