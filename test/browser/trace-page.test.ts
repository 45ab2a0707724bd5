import path from "node:path";
import { pathToFileURL } from "node:url";
import { expectedCount, expectedNodes } from "../../scripts/catalog/expected";
import { launchChromium } from "../../scripts/generating/chromium";
import { rung } from "../../scripts/generating/rungs";
import { formatCount } from "../../scripts/terminal/format";
import { buildPage } from "../../scripts/tracing/build-page";
import { recordLadder } from "../../scripts/tracing/record";
import { kata } from "../helpers/cli";
import { temporaryFolder } from "../helpers/folders";

const folder = temporaryFolder();
let browser, page, complaints;

beforeAll(async () => {
  await kata(["trace"], { cwd: folder });
  await kata(["trace", "51", "naive-array", "8", "--out", "eight.html"], { cwd: folder });
  await kata(["trace", "52", "7", "1", "--out", "one.html"], { cwd: folder });
  browser = await launchChromium();
});
afterAll(() => browser.close());
afterEach(async () => {
  await page.close();
  expect(complaints).toEqual([]);
});

/** Opens a page offline. Any error, or any request beyond the page itself, fails the test. */
async function open(name = "n-queens-trace.html", options = {}) {
  const url = pathToFileURL(path.join(folder, name)).href;
  complaints = [];
  page = await browser.newPage({ offline: true, ...options });
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.url() !== url && complaints.push(request.url()));
  await page.goto(url);
}

async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const text = (selector) => page.textContent(selector);
const step = async () => Number(await page.inputValue("#scrubber"));
const queens = () => page.getAttribute("#board", "aria-label");
const tree = () => page.$eval("#tree", (canvas) => canvas.toDataURL());
const stateLines = () =>
  page.$$eval("#state > div", (lines) => lines.map((line) => line.textContent));

describe("the trace page", () => {
  it("opens on the bitmask at n = 6, with an empty board", async () => {
    await open();
    expect(await text("h1")).toBe("52. N-Queens II, n = 6");
    expect(await text("#variants [aria-pressed=true]")).toBe("05 bitmask");
    expect(await queens()).toBe("Empty board");
  });

  it("steps forward and back, by button and by key, and marks the line", async () => {
    await open();
    const firstLine = await text("#source [aria-current]");
    await page.click("#forward");
    await press("ArrowRight", "ArrowRight");
    expect(await step()).toBe(3);
    expect(await text("#source [aria-current]")).not.toBe(firstLine);
    await page.click("#back");
    await press("ArrowLeft", "ArrowLeft", "ArrowLeft");
    expect(await step()).toBe(0);
    expect(await text("#source [aria-current]")).toBe(firstLine);
  });

  it("goes from solution to solution, and the tree grows", async () => {
    await open();
    const emptyTree = await tree();
    await page.click("#next-solution");
    expect(await queens()).toBe("Queens in columns 1, 3, 5, 0, 2, 4");
    await press("s");
    expect(await queens()).toBe("Queens in columns 2, 5, 1, 4, 0, 3");
    expect(await text("#solutions")).toBe("2");
    expect(await tree()).not.toBe(emptyTree);
    await press("Home");
    expect(await tree()).toBe(emptyTree);
  });

  it("plays, changes speed, pauses, and stops at the end", async () => {
    await open();
    await press("Space");
    await page.waitForFunction(() => document.querySelector("#scrubber").value > 1);
    await press("Space");
    expect(await text("#play")).toBe("Play");
    await press(...Array(8).fill("+"), "Space");
    expect(await text("#speed-text")).toBe("2,048/s");
    await page.getByText("Done. The answer is 4.").waitFor();
    expect(await text("#play")).toBe("Play");
  });

  it("follows the scrubber", async () => {
    await open();
    await page.fill("#scrubber", "300");
    expect(await text("#position")).toMatch(/^300 of /);
    expect(await queens()).toMatch(/^Queens in columns/);
  });

  it("keeps the board across variants, and shows each one's own state", async () => {
    await open();
    await press(...Array(3).fill("Shift+ArrowRight"));
    expect(await queens()).toBe("Queens in columns 0, 2");
    expect(await page.locator("#board .current .square").allTextContents()).toEqual([
      ..."××××",
      "",
      "",
    ]);
    expect(await stateLines()).toEqual(
      expect.arrayContaining(["columns101000", "diagonals001100"]),
    );
    await press("1");
    expect(await stateLines()).toEqual(["queens[0, 2]"]);
    await press("2");
    expect(await stateLines()).toContain("diagonals{0, -1}");
    expect(await queens()).toBe("Queens in columns 0, 2");
  });

  it("stands each bit under its column", async () => {
    await open();
    const lefts = (selector) =>
      page.$$eval(selector, (cells) =>
        cells.slice(0, 6).map((cell) => Math.round(cell.getBoundingClientRect().left)),
      );
    expect(await lefts("#state .bit")).toEqual(await lefts("#board .square"));
  });

  it("ends with one tree for rungs 01 and 05 at n = 8, and half of it for rung 06", async () => {
    await open("eight.html");
    await press("End");
    const all = formatCount(expectedNodes(8));
    expect(await text("#nodes")).toBe(`${all} of ${all}`);
    expect(await text("#solutions")).toBe(String(expectedCount(8)));
    const naiveTree = await tree();
    await press("5");
    expect(await tree()).toBe(naiveTree);
    await press("6");
    expect(await text("#nodes")).toContain(formatCount(Math.ceil(expectedNodes(8) / 2)));
    expect(await text("#caption")).toContain("46 solutions, and symmetry makes the answer 92");
  });

  it("shows n = 1, where rung 07 never searches", async () => {
    await open("one.html");
    await press("End");
    expect(await text("#nodes")).toBe("0 of 0");
  });

  it("fits a phone's width with every variant", async () => {
    await open("eight.html", { viewport: { width: 360, height: 740 } });
    for (const key of "1234567") {
      await press(key, "s");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
  });

  it("follows the system into the dark, tree included", async () => {
    await open();
    const background = () => page.$eval("body", (body) => getComputedStyle(body).backgroundColor);
    const [lightBackground, lightTree] = [await background(), await tree()];
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await background()).not.toBe(lightBackground);
    await page.waitForFunction(
      (old) => document.querySelector("#tree").toDataURL() !== old,
      lightTree,
    );
  });

  it("shows markup in a solution's source as text", async () => {
    const data = await recordLadder(rung(1), 4);
    const comment = "// </script><img src=x onerror=alert(1)> <!-- code --> $&";
    data.variants[0].source += comment;
    await open();
    await page.setContent(buildPage(data));
    expect(await text("#source li:last-child")).toBe(comment);
    expect(await page.locator("img").count()).toBe(0);
  });
});
