#!/usr/bin/env node
// Runs the TypeScript sources as they are, so there is no build step to forget.

// The compiler is plain JavaScript; loaded first, it is spared a slow pass through tsx.
require("typescript");
// Whatever tsconfig.json lies in the user's folder must not apply to us.
process.env.TSX_TSCONFIG_PATH = require("node:path").join(__dirname, "..", "tsconfig.json");
require("tsx/cjs");
require("./cli.ts");
