// The course and the rehearsal in Chinese.
import { readFileSync } from "node:fs";
import stringWidth from "string-width";
import { rung } from "../../../scripts/authoring/rungs";
import { exerciseFor } from "../../../scripts/source/exercise";
import { edit } from "../helpers/attempts";
import { kataHere, start } from "../helpers/cli";
import { inProject, rungText, save, startInWindow, startPractice } from "../helpers/practising";

const CHINESE = "--lang=zh-CN";
const saved = (name) => readFileSync(inProject("attempts", name), "utf8");
const withSlashes = (text) => text.replaceAll("\\", "/");
// Windows takes its locale from no variable.
const describeOnUnix = process.platform === "win32" ? describe.skip : describe;

describeOnUnix("the system's locale", () => {
  it.each([
    ["zh_CN.UTF-8", [], "lessons/zh-CN/01"],
    ["zh_CN.GBK", [], "lessons/zh-CN/01"],
    ["zh_CN.UTF-8", ["--lang", "en"], "lessons/01"],
    ["zh_TW.UTF-8", [], "lessons/01"],
    ["de_DE.UTF-8", [], "lessons/01"],
    ["C", ["--lang", "ZH-cn"], "lessons/zh-CN/01"],
  ])("%s with %j names %s", async (LC_ALL, flags, page) => {
    expect(await startPractice(flags, { env: { LC_ALL } }).waitFor("Keys:")).toContain(page);
  });

  it.each([
    ["zh_CN.UTF-8", "npm run interview\n"],
    ["en_GB.UTF-8", "npm run interview -- --lang=zh-CN\n"],
  ])("%s is told to go on with %j", async (LC_ALL, command) => {
    save("51-attempt-1.ts", rungText(51, 2));
    const printed = await startPractice(["51", CHINESE], { env: { LC_ALL } }).waitFor("Press n");
    expect(printed).toContain("zh-CN/interview.md");
    expect(printed).toContain(command);
  });
});

it.each(["52 2 --lang=zh-CN", "--lang zh-CN 52 2", "52 2 -- --lang=zh-CN"])(
  "gets its language from npm run practice %s",
  async (words) => {
    const npm = start(`npm run practice ${words}`, [], { cwd: inProject(), shell: true });
    const printed = await npm.waitFor("Keys:");
    npm.child.stdin.write("q");
    await npm.finished;
    expect(withSlashes(printed)).toContain("zh-CN/02-set-based.md");
  },
);

it.each(["practice", "interview"])("%s refuses another language", async (command) => {
  expect(await kataHere([command, "--lang", "fr"])).toMatchObject({
    code: 2,
    stderr: 'error: --lang is "fr", but must be en or zh-CN.\n',
  });
});

it("takes the task, the TODOs, the hints and the question from the Chinese pages", async () => {
  const practice = startPractice(["52", "2", CHINESE]);
  expect(await practice.waitFor("Keys:")).toContain("请建好三个集合");
  expect(saved("52-rung-02-1.ts")).toContain("// TODO: 释放这三条攻击线。\n");
  expect(await practice.press("hh", "同理")).toMatch(/Hint 1 of 2\n集合一开始是空的/);

  save("52-rung-02-1.ts", edit(rungText(52, 2), { "      columns.delete(column);\n": "" }));
  const verdict = withSlashes(await practice.waitFor("Press h"));
  expect(verdict).toContain('Read: solutions/lessons/zh-CN/parts.md, under "undoes"');
  await practice.press("h", "同一个局面");

  save("52-rung-02-1.ts", rungText(52, 2));
  await practice.waitFor("不画棋盘");
  await practice.press("a", "第 0、2、4 列");
});

it.each([
  ["zh-CN", "en", "A flag is 1 while"],
  ["en", "zh-CN", "攻击线被占用时标记是 1"],
])("goes on with an attempt from %s in %s, unchanged", async (begun, lang, hint) => {
  save("52-rung-01-1.ts", rungText(52, 1));
  const exercise = exerciseFor(rung(3, 52), begun);
  save("52-rung-03-1.ts", exercise);
  const practice = startPractice(["52", "3", "--lang", lang]);
  expect(await practice.waitFor("1 of 9 steps done")).toMatch(/resumed[^]*Nothing to judge yet/);
  expect(saved("52-rung-03-1.ts")).toBe(exercise);

  const test = "const d = row - column + n, a = row + column;\nif (columns[column]) continue;\n";
  const firstTodo = / *\/\/ TODO.*\n( *\/\/.*\n)*/;
  save("52-rung-03-1.ts", exercise.replace(firstTodo, test));
  await practice.waitFor("Not finished yet");
  await practice.press("h", hint);
});

it("asks a rehearsal's follow-ups in Chinese", async () => {
  const interview = startPractice([CHINESE], { command: "interview" });
  expect(withSlashes(await interview.waitFor("Keys:"))).toContain("zh-CN/0051-n-queens.md");
  save("51-interview-1.ts", rungText(51, 2));
  await interview.waitFor("时间复杂度和空间复杂度");
  expect(withSlashes(await interview.press("nnn", "Try it"))).toContain("zh-CN/parts.md");
});

it.each([
  [80, 24],
  [51, 11],
])("fits a window of %i by %i", async (columns, height) => {
  const practice = startInWindow(`${columns}x${height}`, ["52", "4", CHINESE]);
  const screens = [
    await practice.rowsWith("Nothing to judge yet"),
    await practice.rowsWith("Hint 2", "hh"),
  ];
  for (const rows of screens) {
    expect(rows.length).toBeLessThanOrEqual(height);
    expect(rows.filter((row) => stringWidth(row) > columns || /^[，。]/.test(row))).toEqual([]);
  }
  expect(screens[1].join("")).toContain("记得加括号");
});
