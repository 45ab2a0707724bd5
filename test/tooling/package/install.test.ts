// The package as someone gets it who never sees the checkout.
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { COUNTER } from "../helpers/attempts";
import { kata, start, startKata } from "../helpers/cli";
import { errorsInEditor } from "../helpers/editor";
import { copyOfProject, temporaryFolder } from "../helpers/folders";

/** Through a shell, because on Windows npm and npx are batch files. */
async function run(command, cwd) {
  const { code, stdout, stderr } = await start(command, [], { cwd, shell: true }).finished;
  if (code !== 0) throw new Error(`${command} failed:\n${stdout}${stderr}`);
  return stdout;
}

async function packTarball(project) {
  await run("npm pack", project);
  return path.join(
    project,
    readdirSync(project).find((name) => name.endsWith(".tgz")),
  );
}

async function commitToGit(project) {
  const author = "-c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false";
  await run(`git init && git add . && git ${author} commit -m test`, project);
  return `git+${decodeURI(pathToFileURL(project).href)}`;
}

/** Returns the user's folder, and the package's within it. */
function installedFrom(publish) {
  const cwd = temporaryFolder();
  beforeAll(async () => {
    const origin = await publish(copyOfProject({ withDependencies: false }));
    writeFileSync(path.join(cwd, "package.json"), "{}");
    // npm 12 installs from git only if it is told that it may.
    writeFileSync(path.join(cwd, ".npmrc"), "allow-git=all\n");
    await run(`npm install --prefer-offline --no-audit --no-fund "${origin}"`, cwd);
  }, 600_000);
  return { cwd, root: path.join(cwd, "node_modules", "n-queens-kata") };
}

const { cwd, root } = installedFrom(packTarball);

describe("installed from a git URL", () => {
  const fromGit = installedFrom(commitToGit);
  const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();

  it("has the files of the tarball, and runs", async () => {
    expect(filesIn(fromGit.root)).toEqual(filesIn(root));
    expect(await run("npx --no n-queens-kata solve 52 8", fromGit.cwd)).toBe("92\n");
  });
});

describe("installed from npm pack", () => {
  it("runs n-queens-kata compare", async () => {
    expect(await run("npx --no n-queens-kata compare 52 8 5 8", cwd)).toMatch(
      /08 meet-in-the-middle +✓/,
    );
  });

  it("comes without the authoring tools", () => {
    expect(readdirSync(path.join(root, "scripts"))).not.toContain("authoring");
  });

  it("mends a slip", async () => {
    writeFileSync(path.join(cwd, "slip.ts"), COUNTER.replace("x < n", "x <= n"));
    const { stdout } = await kata(["judge", "slip.ts", "--json"], { root, cwd });
    expect(JSON.parse(stdout).repair.source).toBe(COUNTER);
  });

  it("copies JavaScript and writes a trace", async () => {
    const copied = await kata(["copy", "51", "5", "--js"], { root, cwd });
    expect(copied.stdout).toContain("function solveNQueens(n) {");
    await kata(["trace"], { root, cwd });
    expect(existsSync(path.join(cwd, "n-queens-trace.html"))).toBe(true);
  });

  it("keeps attempts in the user's folder, judges them, and sets the editor up", async () => {
    const practice = startKata(["practice", "52"], { root, cwd });
    try {
      await practice.waitFor("Nothing to judge yet");
      writeFileSync(path.join(cwd, "attempts", "52-attempt-1.ts"), COUNTER);
      await practice.waitFor("Read next: ");
      expect(existsSync(path.resolve(cwd, (await practice.waitFor("\n")).trim()))).toBe(true);
    } finally {
      await practice.stop();
    }
    const files = ["52-attempt-1.ts", "other.ts"].map((name) => path.join(cwd, "attempts", name));
    writeFileSync(files[1], `_.range(4);\n${COUNTER}`);
    expect(await errorsInEditor(files)).toEqual({});
  });
});
