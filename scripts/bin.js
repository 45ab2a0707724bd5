#!/usr/bin/env node
// Runs the TypeScript sources as they are, so there is no build step to forget.
require("./preflight.js");

// Whatever tsconfig.json lies in the user's folder must not apply to us.
process.env.TSX_TSCONFIG_PATH = require("node:path").join(__dirname, "..", "tsconfig.json");
// The packages are plain JavaScript, and are spared a slow pass through tsx.
const loadJavaScript = require.extensions[".js"];
require("tsx/cjs");
require.extensions[".js"] = loadJavaScript;

require("./cli.ts");
