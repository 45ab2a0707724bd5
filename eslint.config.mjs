import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["attempts/", "coverage/"]),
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
  {
    files: ["scripts/*/**/*.ts"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ group: ["**/commands/*"], message: "Shared parts know no command." }] },
      ],
    },
  },
  {
    files: ["**/*.js"],
    languageOptions: {
      sourceType: "commonjs",
      globals: { __dirname: "readonly", __filename: "readonly", process: "readonly" },
    },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
);
