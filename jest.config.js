// `npm test` runs the shared suite. test/jest.config.js has the rest.
module.exports = {
  roots: ["<rootDir>/test"],
  testMatch: ["**/test/*.test.ts"],
  transform: {
    "\\.ts$": ["ts-jest", { tsconfig: { module: "commonjs", esModuleInterop: true } }],
  },
  verbose: false, // with one test file, Jest would list every test
  testTimeout: 60_000,
};
