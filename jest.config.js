// For `npm test`, each solution file is a test file that runs test/shared-suite.ts.
// test/tooling/jest.config.js is for all the other tests.
require("./scripts/preflight.js");

// Whatever `judge` takes. Jest passes over a file whose extension is not listed.
const EXTENSIONS = ["js", "ts", "mjs", "cjs", "mts", "cts"].flatMap((it) => [it, it.toUpperCase()]);
const FILE = `*.{${EXTENSIONS.join(",")}}`;
const SOLUTION_FILES = [`**/solutions/00*/${FILE}`, `**/attempts/${FILE}`];

module.exports = {
  // Without attempts/, which only `npm run debug` adds.
  roots: ["problems", "scripts", "solutions", "test"].map((folder) => `<rootDir>/${folder}`),
  testMatch: [...SOLUTION_FILES, "!**/.*", "!**/*.d.{ts,mts,cts}"],
  moduleFileExtensions: [...EXTENSIONS, "json"],
  transform: {
    "/(solutions/00[^/]+|attempts)/[^/]+$": "<rootDir>/test/harness/transformer.js",
    "\\.ts$": ["ts-jest", { tsconfig: { module: "commonjs", esModuleInterop: true } }],
  },
  testEnvironment: "<rootDir>/test/harness/environment.ts",
  testSequencer: "<rootDir>/test/harness/sequencer.js",
  dependencyExtractor: "<rootDir>/test/harness/dependencies.js",
  collectCoverageFrom: SOLUTION_FILES,
  forceCoverageMatch: SOLUTION_FILES,
  // A failure is told once, and not again at the end.
  reporters: [["default", { summaryThreshold: Infinity }]],
  // Each worker starts a compiler of its own, so more of them would gain nothing.
  maxWorkers: 2,
  // The harness has limits of its own, and someone who debugs needs time.
  testTimeout: 3_600_000,
};
