// Makes a test file of a solution file, which has no exports and no tests. Jest loads a transformer
// as plain JavaScript, so the work is in to-test-file.ts, which is loaded only on a miss of the cache.
const { createHash } = require("node:crypto");
const { readdirSync, readFileSync } = require("node:fs");
const path = require("node:path");

const ROOT = path.join(__dirname, "..", "..");

function filesIn(folder) {
  const entries = readdirSync(path.join(ROOT, folder), { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  return files.map(({ parentPath, name }) => path.join(parentPath, name));
}

function hashOf(parts) {
  const hash = createHash("sha1");
  for (const part of parts) hash.update(part).update("\0");
  return hash.digest("hex");
}

// A change to any of these may change what a solution file is turned into.
const tooling = [path.join(ROOT, "package.json"), ...["scripts", "test/harness"].flatMap(filesIn)];
const toolingHash = hashOf(tooling.map((file) => readFileSync(file)));

let toTestFile;

module.exports = {
  canInstrument: true,

  getCacheKey(source, file, { configString, instrument }) {
    return hashOf([toolingHash, configString, String(instrument), file, source]);
  },

  process(source, file, options) {
    toTestFile ??= require("tsx/cjs/api").require("./to-test-file.ts", __filename).toTestFile;
    return toTestFile(file, options);
  },
};
