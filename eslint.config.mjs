import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

const tests = ["**/*.test.ts", "e2e/**", "test/**"];
const ui = ["@/app/*", "@/components/*", "react", "react-dom"];
const layer = (name) => [`@/lib/${name}/*`, `**/../${name}/*`];

/** Imports point one way: app, components and cli, then server and lab, then node, then dock. */
const forbid = (files, group) => ({
  files,
  ignores: tests,
  rules: {
    "no-restricted-imports": [
      "error",
      { patterns: [{ group, message: "Imports point one way: see docs/architecture.md." }] },
    ],
  },
});

export default defineConfig(
  globalIgnores([".next*/", "dist/", "**/generated/", "next-env.d.ts", "data/", "test-results/"]),
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["**/*.ts", "**/*.tsx"],
    ignores: tests,
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  { files: ["app/**", "components/**"], extends: [reactHooks.configs.flat.recommended] },
  forbid(
    ["lib/dock/**"],
    [...ui, "next", "next/*", "@prisma/*", "node:*", ...["server", "lab", "cli", "node"].flatMap(layer)],
  ),
  forbid(["lib/node/**"], [...ui, ...["server", "lab", "cli"].flatMap(layer)]),
  forbid(["lib/server/**"], [...ui, ...layer("cli")]),
  forbid(["lib/lab/**"], [...ui, ...["server", "cli"].flatMap(layer)]),
);
