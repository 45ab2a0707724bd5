// Ends the program with one line where it could not work. This runs before any package is loaded.
const { constants } = require("node:vm");
const { engines } = require("../package.json");

const WRONG_CALL = 2;

function refuse(why) {
  process.stderr.write(`error: ${why}\n`);
  process.exit(WRONG_CALL);
}

// The newest thing of Node's that we use: every solution is loaded with it.
if (!constants?.DONT_CONTEXTIFY) {
  refuse(`Node ${process.versions.node} is too old. Install Node ${engines.node}.`);
}

try {
  require.resolve("tsx");
} catch {
  refuse("the packages are not installed yet. Run `npm ci` first.");
}
