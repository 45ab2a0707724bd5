import path from "node:path";
import { buildSync } from "esbuild";

const bundles = new Map<string, string>();

/**
 * A module and its imports as one script, which leaves its exports in `bundled`. That starts much
 * faster than TypeScript sources, and every variant needs a new process.
 */
export function bundleOf(file: string): string {
  if (!bundles.has(file)) {
    const { outputFiles } = buildSync({
      absWorkingDir: path.dirname(file),
      entryPoints: [file],
      bundle: true,
      platform: "node",
      format: "iife",
      globalName: "bundled",
      define: { __filename: JSON.stringify(file), __dirname: JSON.stringify(path.dirname(file)) },
      write: false,
    });
    bundles.set(file, outputFiles[0].text);
  }
  return bundles.get(file)!;
}
