// The tests of the tooling and the docs. Each folder has a `test:` script in package.json.
module.exports = {
  rootDir: "..",
  roots: ["<rootDir>/test"],
  testMatch: ["**/test/*/*.test.ts"],
  transform: {
    "\\.ts$": ["ts-jest", { tsconfig: { module: "commonjs", esModuleInterop: true } }],
  },
  maxWorkers: 2,
  testTimeout: 120_000,
};
