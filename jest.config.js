// For `npm test`, each solution file is a test file that runs test/shared-suite.ts.
// test/jest.config.js is for the tests of the tooling and the docs.
const SOLUTION_FILES = ["**/solutions/00*/*.{ts,js}", "**/attempts/*.{ts,js}"];

module.exports = {
  // Without attempts/, which only `npm run debug` adds.
  roots: ["problems", "scripts", "solutions", "test"].map((folder) => `<rootDir>/${folder}`),
  testMatch: [...SOLUTION_FILES, "!**/.*", "!**/*.d.ts"],
  transform: {
    "/(solutions/00[^/]+|attempts)/[^/]+\\.[jt]s$": "<rootDir>/test/harness/transformer.js",
    "\\.ts$": ["ts-jest", { tsconfig: { module: "commonjs", esModuleInterop: true } }],
  },
  testEnvironment: "<rootDir>/test/harness/environment.ts",
  testSequencer: "<rootDir>/test/harness/sequencer.js",
  dependencyExtractor: "<rootDir>/test/harness/dependencies.js",
  collectCoverageFrom: SOLUTION_FILES,
  forceCoverageMatch: SOLUTION_FILES,
  // In Jest's sandbox, each use of a global is many times slower than elsewhere.
  sandboxInjectedGlobals: ["Math", "Array", "Set", "Number"],
  // A failure is told once, and not again at the end.
  reporters: [["default", { summaryThreshold: Infinity }]],
  // Each worker starts a compiler of its own, so more of them would gain nothing.
  maxWorkers: 2,
  // The harness has limits of its own, and someone who debugs needs time.
  testTimeout: 3_600_000,
};
