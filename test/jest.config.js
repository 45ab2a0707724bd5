// The slow suites: real commands, a real installation and a real browser, each with its own script.
module.exports = {
  ...require("../jest.config"),
  rootDir: "..",
  testMatch: ["**/test/{commands,package,browser}/*.test.ts"],
  testTimeout: 120_000,
};
