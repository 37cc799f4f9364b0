import { checkConformance } from "@tl/core/testing";
import { expect, test } from "vitest";
import { TWELVE } from "./strategies.js";

test.each(TWELVE)("$name conforms", async (strategy) => {
  await expect(checkConformance(strategy)).resolves.toBeUndefined();
});
