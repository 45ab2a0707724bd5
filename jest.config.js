// `npm test` runs the shared suite and the quick tooling tests. test/jest.config.js has the rest.
module.exports = {
  roots: ["<rootDir>/test"],
  testMatch: ["**/test/*.test.ts", "**/test/tooling/*.test.ts"],
  transform: {
    "\\.ts$": ["ts-jest", { tsconfig: { module: "commonjs", esModuleInterop: true } }],
  },
  maxWorkers: 2,
  testTimeout: 60_000,
};
