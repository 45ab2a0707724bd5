// Tells `jest --watch` that every solution file depends on the suite, which none of them names.
const path = require("node:path");

const ROOT = path.join(__dirname, "..", "..");
const SOLUTIONS = path.join(ROOT, "solutions");
const SUITE = path.join(ROOT, "test", "shared-suite.ts");

exports.extract = (code, file, findImports) =>
  file.startsWith(SOLUTIONS) ? new Set([SUITE]) : findImports(code);
