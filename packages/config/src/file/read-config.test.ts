import { fileURLToPath } from "node:url";
import { expect, it, vi } from "vitest";
import { readConfig } from "./read-config.js";

// What a bundler makes of a CommonJS package that is imported on demand.
vi.mock("yaml", async (original) => ({ default: await original() }));

it("reads YAML in the bundled commands", async () => {
  const { config } = await readConfig(fileURLToPath(new URL("../../../../examples/extract.yaml", import.meta.url)));
  expect(config).toMatchObject({ vote: "fields" });
});
