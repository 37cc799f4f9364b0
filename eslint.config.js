import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";
import { importRules } from "./scripts/import-rules.js";

export default defineConfig(
  { ignores: ["**/dist", "bundle", "coverage"] },
  js.configs.recommended,
  {
    files: ["**/*.{js,mjs}"],
    languageOptions: {
      globals: { process: "readonly", console: "readonly", URL: "readonly", performance: "readonly" },
    },
  },
  {
    files: ["**/*.ts"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: "tsconfig.lint.json", tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
      "@typescript-eslint/no-non-null-assertion": "error",
    },
  },
  importRules,
  {
    // Tests carry no annotations, and their fakes are async only to fit an interface.
    files: ["**/*.test.ts"],
    rules: Object.fromEntries(
      [
        "explicit-function-return-type",
        "no-non-null-assertion",
        "no-unsafe-argument",
        "no-unsafe-assignment",
        "no-unsafe-call",
        "no-unsafe-member-access",
        "no-unsafe-return",
        "require-await",
      ].map((rule) => [`@typescript-eslint/${rule}`, "off"]),
    ),
  },
);
