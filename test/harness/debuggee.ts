// Stands in for the guard under a debugger, whose user wants to get into the endless loop, and to
// see each log as it comes. The variant runs in this process, under its own file's name.
import { checkAnswer, plainCopyOf } from "../../scripts/kata/check-answer";
import { evaluate, nodeRealm } from "../../scripts/runner/realm";

function withInlineMap({ code, sourceMap }) {
  if (!sourceMap) return code;
  const encoded = Buffer.from(sourceMap).toString("base64");
  return `${code}\n//# sourceMappingURL=data:application/json;base64,${encoded}`;
}

export class Debuggee {
  sizes = [];
  logs = [];
  logsOfLastRun = [];
  private call;

  constructor(readonly runnable) {}

  load() {
    const { entry, file } = this.runnable;
    const code = withInlineMap(this.runnable);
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
