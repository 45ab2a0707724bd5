// Stands in for the guard under a debugger, whose user wants to get into the endless loop, and to
// see each log as it comes. The variant runs in this process, under its own file's name.
import { checkAnswer, plainCopyOf } from "../../scripts/kata/check-answer";
import { evaluate, nodeRealm } from "../../scripts/runner/realm";

/** For JavaScript that runs as it is. Without a map, an editor would show a copy of the file. */
function lineForLine(code) {
  // In a map's own notation: start at the top, and go down one line on both sides.
  const [firstLine, nextLine] = ["AAAA", ";AACA"];
  const mappings = firstLine + nextLine.repeat(code.split("\n").length - 1);
  return { version: 3, names: [], mappings };
}

function withMapTo(file, { code, sourceMap }) {
  const map = sourceMap ? JSON.parse(sourceMap) : lineForLine(code);
  const encoded = Buffer.from(JSON.stringify({ ...map, sources: [file] })).toString("base64");
  return `${code}\n//# sourceMappingURL=data:application/json;base64,${encoded}`;
}

export class Debuggee {
  sizes = [];
  logs = [];
  logsOfLastRun = [];
  private call;

  constructor(readonly runnable) {}

  load() {
    // Jest resolves symlinks, but breakpoints are set on the path that the editor has open.
    const file = process.env.FILE_IN_EDITOR ?? this.runnable.file;
    const { entry } = this.runnable;
    const code = withMapTo(file, this.runnable);
    const realm = nodeRealm(file, () => true);
    this.call = evaluate({ code, entry }, realm, {}, file);
  }

  solve(n) {
    return plainCopyOf(this.call(n));
  }

  check(n) {
    return checkAnswer(this.runnable.problem, n, this.call(n));
  }

  end() {}
}
