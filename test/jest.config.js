// The tests of the tooling and the docs. Each folder has a `test:` script in package.json.
module.exports = {
  ...require("../jest.config"),
  rootDir: "..",
  testMatch: ["**/test/*/*.test.ts"],
  maxWorkers: 2,
  testTimeout: 120_000,
};
