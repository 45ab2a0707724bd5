import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

// A folder may import from the rows below its own, and from no other folder.
const LAYERS = [
  ["authoring"],
  ["commands"],
  ["practice"],
  ["judge", "trace"],
  ["terminal"],
  ["replay"],
  ["recording"],
  ["runner"],
  ["source"],
  ["kata"],
];

function importRule(folder, row) {
  const forbidden = LAYERS.slice(0, row + 1)
    .flat()
    .filter((other) => other !== folder);
  const order = LAYERS.map((siblings) => siblings.join(" | ")).join(" > ");
  const pattern = {
    regex: `^(\\.\\./)+(${["cli", ...forbidden].join("|")})(/|$)`,
    message: `Imports run one way: ${order}.`,
  };
  return {
    files: [`scripts/${folder}/**/*.ts`],
    rules: { "no-restricted-imports": ["error", { patterns: [pattern] }] },
  };
}

export default defineConfig(
  // A learner's JavaScript follows LeetCode's habits, and the slips are wrong on purpose.
  globalIgnores([
    "attempts/",
    "coverage/",
    "solutions/**/*.{js,cjs,mjs}",
    "test/tooling/samples/*/5*",
  ]),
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
    // These describe LeetCode's globals as they are: a file may declare a `var` of the same name.
    files: ["scripts/source/leetcode/*.d.ts"],
    rules: { "no-var": "off", "@typescript-eslint/no-explicit-any": "off" },
  },
  LAYERS.flatMap((siblings, row) => siblings.map((folder) => importRule(folder, row))),
  {
    files: ["**/*.js"],
    languageOptions: {
      sourceType: "commonjs",
      globals: { __dirname: "readonly", __filename: "readonly", process: "readonly" },
    },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
);
