import { runCommandLine } from "./commands/run";
import { endWithNpm, returnToUserFolder } from "./terminal/npm";
import { handleOutputErrors } from "./terminal/output";

handleOutputErrors();
returnToUserFolder();
endWithNpm();
void runCommandLine(process.argv.slice(2));
