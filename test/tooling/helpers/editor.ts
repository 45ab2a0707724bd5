import { start } from "./cli";

const SERVER = require.resolve("typescript/lib/tsserver.js");
const QUESTIONS = ["syntacticDiagnosticsSync", "semanticDiagnosticsSync"];

/** Opens the files in TypeScript's server, as an editor does. Returns the errors of each that has any. */
export async function errorsInEditor(files) {
  const server = start(process.execPath, [SERVER, "--disableAutomaticTypingAcquisition"]);

  async function ask(command, values) {
    server.child.stdin.write(
      `${JSON.stringify({ type: "request", command, arguments: values })}\n`,
    );
    await server.waitFor(`"type":"response","command":"${command}",`);
    return JSON.parse(`{${await server.waitFor("\n")}`).body;
  }

  const errors = {};
  try {
    await ask("updateOpen", { openFiles: files.map((file) => ({ file })) });
    for (const file of files) {
      for (const question of QUESTIONS) {
        const found = await ask(question, { file });
        for (const { start, text } of found) {
          (errors[file] ??= []).push(`line ${start.line}: ${text}`);
        }
      }
    }
  } finally {
    await server.stop();
  }
  return errors;
}
