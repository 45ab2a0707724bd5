import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

const LAYERS = ["authoring", "commands", "judge", "trace", "terminal", "runner", "kata"];

export default defineConfig(
  // A learner's JavaScript follows LeetCode's habits, and the slips are wrong on purpose.
  globalIgnores(["attempts/", "coverage/", "solutions/**/*.js", "test/slips/"]),
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: { curly: ["error", "multi-line"] } },
  {
    files: ["{problems,scripts,solutions}/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": "error" },
  },
  {
    // LeetCode calls these functions; nothing in their own files does.
    files: ["{problems,solutions}/**/*.ts"],
    rules: {
      "@typescript-eslint/no-unused-vars": [
        "error",
        { varsIgnorePattern: "^(solve|total)NQueens$", argsIgnorePattern: "^n$" },
      ],
    },
  },
  ...LAYERS.slice(1).map((layer, index) => ({
    files: [`scripts/${layer}/**/*.ts`],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: LAYERS.slice(0, index + 1).map((above) => ({
            regex: `^(\\.\\./)+(${above}/|cli$)`,
            message: `Imports run one way: ${LAYERS.join(" > ")}.`,
          })),
        },
      ],
    },
  })),
  {
    files: ["**/*.js"],
    languageOptions: {
      sourceType: "commonjs",
      globals: { __dirname: "readonly", __filename: "readonly", process: "readonly" },
    },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
);
