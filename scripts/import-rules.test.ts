import { Linter } from "eslint";
import tseslint from "typescript-eslint";
import { expect, test } from "vitest";
import { importRules } from "./import-rules.js";
import { root } from "./workspace.js";

const faults = (folder: string, code: string, file = "file.ts") =>
  new Linter({ cwd: root })
    .verify(code, [{ languageOptions: { parser: tseslint.parser } }, ...importRules], `${root}${folder}/src/${file}`)
    .map(({ ruleId }) => ruleId);

test.each([
  ["packages/core", 'import "node:fs"'],
  ["packages/core", 'await import("fs/promises")'],
  ["packages/core", 'import "openai"'],
  ["packages/core", 'export * from "@tl/strategy-cot"'],
  ["packages/strategy-tot", 'import "@tl/strategy-cot"'],
  ["packages/strategy-tot", 'import "@tl/core/provider"'],
  ["packages/strategy-tot", 'import "../../core/src/random.js"'],
  ["packages/provider-openai", 'import "@anthropic-ai/sdk"'],
  ["packages/provider-openai", 'import "@tl/provider-local"'],
  ["packages/otel", 'import "@tl/config"'],
  ["packages/config", 'import { direct } from "@tl/strategy-direct"'],
  ["packages/config", 'import "@tl/flags"'],
  ["packages/config", 'import "@tl/viewer/text"'],
  ["packages/viewer", 'import type { Report } from "@tl/eval"'],
  ["packages/viewer", 'import "@tl/server"'],
  ["packages/flags", 'import "@tl/cli"'],
  ["apps/cli", 'await import("@tl/bench")'],
  ["apps/bench", 'import "../../cli/src/index.js"'],
])("%s may not %s", (folder, code) => {
  expect(faults(folder, code)).toContain("no-restricted-syntax");
});

test.each([
  ["packages/core", 'import "zod"; import "../random.js"'],
  ["packages/strategy-tot", 'import "@tl/core"; import "./chain.js"'],
  ["packages/provider-openai", 'import "openai"; import "@tl/core/provider"'],
  ["packages/config", 'import type { A } from "@tl/provider-local"; await import("@tl/strategy-direct")'],
  ["apps/cli", 'import "node:fs"; import "@tl/config/app"'],
])("%s may %s", (folder, code) => {
  expect(faults(folder, code)).toEqual([]);
});

test.each([
  ["budget/a.ts", 'import type { Scope } from "../runtime/scope.js"', ["no-restricted-syntax"]],
  ["strategy/sampling/a.ts", 'import "../../loop/loop.js"', ["no-restricted-syntax"]],
  ["adjudicator/a.ts", 'import "../index.js"', ["no-restricted-syntax"]],
  ["loop/a.ts", 'import "../mock/simulator.js"', ["no-restricted-syntax"]],
  ["model/a.ts", 'import "node:fs"', ["no-restricted-syntax"]],
  ["runtime/a.ts", 'import "../budget/account.js"; import "./scope.js"', []],
])("in core, %s with %s", (file, code, expected) => {
  expect(faults("packages/core", code, file)).toEqual(expected);
});
