// The tests of the tooling and the docs. `npm run test:tooling` runs them all.
module.exports = {
  rootDir: "../..",
  roots: ["<rootDir>/test/tooling"],
  testMatch: ["**/*.test.ts"],
  transform: {
    "\\.ts$": ["ts-jest", { tsconfig: { module: "commonjs", esModuleInterop: true } }],
  },
  // Each use of a global is slow in Jest's sandbox, and the judge uses these millions of times.
  sandboxInjectedGlobals: ["Array", "Map", "Math", "Number", "Object", "Set", "String"],
  maxWorkers: 2,
  testTimeout: 120_000,
};
