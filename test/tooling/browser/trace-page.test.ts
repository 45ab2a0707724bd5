import { writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { range } from "lodash";
import { launchChromium } from "../../../scripts/authoring/chromium";
import { PROBLEMS } from "../../../scripts/kata/problems";
import { layOutTree } from "../../../scripts/kata/tree-layout";
import { tracedRungs } from "../../../scripts/trace/record-trace";
import { COUNTER, counterThat, edit, GRID } from "../helpers/attempts";
import { kataHere } from "../helpers/cli";
import { temporaryFolder } from "../helpers/folders";

const cwd = temporaryFolder();
let browser, page, complaints;

beforeAll(async () => {
  await kataHere(["trace"], { cwd });
  await kataHere(["trace", "51", "naive-array", "8", "--out", "eight.html"], { cwd });
  browser = await launchChromium();
});
afterAll(() => browser.close());
afterEach(async () => {
  await page.close();
  expect(complaints).toEqual([]);
});

/** Opens a page offline. Any error, or any request beyond the page itself, fails the test. */
async function open(name = "n-queens-trace.html", viewport = { width: 1366, height: 650 }) {
  const url = pathToFileURL(path.join(cwd, name)).href;
  complaints = [];
  page = await browser.newPage({ offline: true, viewport });
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.url() !== url && complaints.push(request.url()));
  await page.goto(url);
}

async function openFile(source) {
  writeFileSync(path.join(cwd, "mine.js"), source);
  await kataHere(["trace", "52", "mine.js", "4", "--out", "mine.html"], { cwd });
  await open("mine.html");
}

async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Every peaceful way down from these queens, on the default page's board. */
function waysFrom(queens, n = 6) {
  const isFree = (c) => queens.every((q, r) => ![0, queens.length - r].includes(Math.abs(q - c)));
  const ways = range(n)
    .filter(isFree)
    .map((c) => [...queens, c]);
  return ways.flatMap((way) => [way, ...waysFrom(way)]);
}

async function clickNode(way) {
  const margin = 10;
  const { leaves, placeOf } = layOutTree(waysFrom([]));
  const { width, height } = await page.locator("#tree").boundingBox();
  const x = margin + (placeOf(way) * (width - 2 * margin)) / leaves;
  const y = margin + (way.length * (height - 2 * margin)) / 6;
  await page.click("#tree", { position: { x, y } });
}

const click = (name) => page.getByRole("button", { name, exact: true }).click();
const text = (selector) => page.textContent(selector);
const count = (selector) => page.locator(`${selector}:visible`).count();
async function tabs() {
  const all = await page.locator("#variants button").all();
  expect(all).toHaveLength(tracedRungs(PROBLEMS[51]).length);
  return all;
}
const queens = () => page.getAttribute("#board", "aria-label");
const tree = () => page.$eval("#tree", (canvas) => canvas.toDataURL());
const everything = async () => [await page.innerText("body"), await tree()];

describe("the trace page", () => {
  it("opens with the goal, on the bitmask at n = 6", async () => {
    await open();
    expect(await page.innerText("header")).toMatch(/n = 6\s+Find every way to place 6 queens/);
    expect(await text("#variants [aria-pressed=true]")).toBe("05 bitmask");
    expect(await queens()).toBe("Empty board");
  });

  it("steps by events, marks what was tried, and steps back exactly", async () => {
    await open();
    const start = await everything();
    await click("Step");
    expect(await text("#caption")).toMatch(/^Place a queen on row 0, column 0/);
    await press(...Array(5).fill("ArrowRight"));
    expect(await text("#caption")).toBe("Dead end: every square of row 5 is attacked.");
    await press("ArrowRight");
    expect(await text("#caption")).toMatch(/^Take back the queen on row 4, column 3/);
    expect(await count("#board .tried")).toBe(1);
    await click("Back");
    await press(...Array(6).fill("ArrowLeft"));
    expect(await everything()).toEqual(start);
  });

  it("steps line by line from the same place", async () => {
    await open();
    await press("ArrowRight");
    await click("Line by line");
    await press("ArrowRight");
    expect(await text("#caption")).toMatch(/^Line \d+ runs next/);
    expect(await text("#source [aria-current]")).toContain("if (columns === allColumns)");
    expect(await queens()).toBe("Queens in columns 0");
  });

  it("plays up to a solution and waits there", async () => {
    await open();
    await press("+", "+", "+", "Space");
    await page.getByText("Solution 1!").waitFor();
    expect(await text("#play")).toBe("Play");
  });

  it("leaves Space to the button that has the focus", async () => {
    await open();
    await page.focus("#zoom");
    await press("Space");
    expect(await page.getAttribute("#zoom", "aria-pressed")).toBe("true");
    expect(await text("#play")).toBe("Play");
  });

  it("plays on Space after a click on a rung", async () => {
    await open();
    await click("02 set-based");
    await press("Space");
    expect(await text("#play")).toBe("Pause");
  });

  it("on a phone keeps the tree still and the focus in sight, and has buttons for fingers", async () => {
    await open(undefined, { width: 375, height: 667 });
    const tops = new Set();
    for (const key of [...Array(12).fill("ArrowRight"), "s", "s", "l", "ArrowRight", "End"]) {
      await press(key);
      tops.add(await page.$eval("#tree", (tree) => tree.getBoundingClientRect().top + scrollY));
    }
    expect(tops.size).toBe(1);

    const sizes = await page.$$eval("button:not([hidden]), input", (all) =>
      all
        .filter((each) => each.offsetParent)
        .flatMap((each) => [each.offsetWidth, each.offsetHeight]),
    );
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);

    await page.focus("#source");
    for (let presses = 0; presses < 6; presses++) {
      await press("Shift+Tab");
      const isInSight = await page.evaluate(() => {
        const { x, y, width } = document.activeElement.getBoundingClientRect();
        return document.activeElement.contains(document.elementFromPoint(x + width / 2, y + 4));
      });
      expect(isInSight).toBe(true);
    }
  });

  it("gives the first of each reason for a take-back time to be read", async () => {
    await open();
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await press("Space");
    while (!(await text("#caption")).includes("has been tried")) await page.clock.runFor(50);
    const caption = await text("#caption");
    await page.clock.runFor(1000);
    expect(await text("#caption")).toBe(caption);
  });

  it("plays n = 8 through at full speed", async () => {
    await open("eight.html");
    await click("Pause on solutions");
    await press(...Array(8).fill("+"));
    await click("Play");
    await page.getByText("Done. The answer is 92.").waitFor();
    expect(await text("#nodes")).toBe("2,057 of 2,057 nodes");
  });

  it("keeps the solutions so far, and goes back to them", async () => {
    await open();
    await click("Next solution");
    await press("s", "s");
    expect(await count("#solutions button")).toBe(3);
    await click("Previous solution");
    expect(await queens()).toBe("Queens in columns 2, 5, 1, 4, 0, 3");
    await click("Solution 1");
    expect(await queens()).toBe("Queens in columns 1, 3, 5, 0, 2, 4");
    expect(await count("#solutions button")).toBe(3);
  });

  it("goes to the very solution or dead end whose sign is clicked", async () => {
    await open();
    await clickNode([1, 3, 5, 0, 2, 4]);
    expect(await text("#caption")).toMatch(/^Solution 1!/);
    await clickNode([0, 2, 4, 1, 3]);
    expect(await text("#caption")).toMatch(/^Dead end/);
    expect(await queens()).toBe("Queens in columns 0, 2, 4, 1, 3");
  });

  it("comes back from another rung to the place that the user chose", async () => {
    await open();
    for (const step of ["3", "40", "200", "350"]) {
      await page.fill("#scrubber", step);
      const place = await everything();
      await press("7", "z", "z", "p", "p", "l", "l", "6", "5");
      expect(await everything()).toEqual(place);
    }
  });

  it("follows a click in the tree, and the scrubber", async () => {
    await open();
    const { width, height } = await page.locator("#tree").boundingBox();
    await page.click("#tree", { position: { x: width * 0.92, y: height / 5 } });
    expect(await queens()).toBe("Queens in columns 5");
    await page.fill("#scrubber", "2");
    expect(await queens()).toBe("Queens in columns 0, 2");
  });

  it("keeps the place across rungs, with each one's own variables", async () => {
    await open();
    await press("ArrowRight", "ArrowRight");
    expect(await text("#variables")).toMatch(/^columns101000/);
    const lefts = (selector) =>
      page.$$eval(selector, (cells) => cells.slice(0, 6).map(({ offsetLeft }) => offsetLeft));
    expect(await lefts("#variables .bit")).toEqual(await lefts("#board .square"));
    await press("1");
    expect(await text("#variables")).toContain("queens = [0, 2]");
    expect(await text("#variables .constant")).toBe("n = 6");

    await press("Home", "Shift+ArrowRight");
    while ((await queens()) !== "Empty board") await press("ArrowRight");
    const inRowZero = await text("#caption");
    await press("6");
    expect([await text("#caption"), await text("#notice")]).toEqual([inRowZero, ""]);
  });

  it("says why rung 06 has no right half, and how it makes the total", async () => {
    await open();
    await press("s", "s", "s", "6");
    expect(await text("#notice")).toContain("mirror image");
    expect(await queens()).toBe("Queens in columns 2, 5, 1, 4, 0, 3");
    await press("End");
    expect(await text("#caption")).toContain("2 × 2 = 4");
  });

  it("keeps the marked line in sight on a small laptop, with every rung", async () => {
    await open("eight.html");
    for (const tab of await tabs()) {
      await tab.click();
      await press("s");
      const { y, height } = await page.locator("#source [aria-current]").boundingBox();
      const source = await page.locator("#source").boundingBox();
      expect(y).toBeGreaterThanOrEqual(source.y);
      expect(y + height).toBeLessThanOrEqual(Math.min(650, source.y + source.height));
    }
  });

  it("fits a phone's width with every rung", async () => {
    await open("eight.html", { width: 360, height: 740 });
    for (const tab of await tabs()) {
      await tab.click();
      await press("s");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
  });

  it("keeps the controls and the masks' names in sight on a phone, and scrolls the source by key", async () => {
    await open(undefined, { width: 375, height: 667 });
    await press("s");
    await page.focus("#source");
    await press("ArrowRight");
    await page.waitForFunction(() => document.querySelector("#source").scrollLeft > 0);
    expect(await text("#caption")).toMatch(/^Solution 1!/);
    const { y, height } = await page.locator("#play").boundingBox();
    expect([y >= 0, y + height <= 667]).toEqual([true, true]);
    const clipped = await page.$$eval(
      "#variables .label",
      (labels) => labels.filter((label) => label.scrollWidth > label.clientWidth).length,
    );
    expect(clipped).toBe(0);
  });

  it.each(["light", "dark"])(
    "draws the unvisited tree with a contrast of 3:1 in the %s",
    async (colorScheme) => {
      await open();
      await page.emulateMedia({ colorScheme });
      const [ink, paper] = await page.$eval("#tree", (canvas) =>
        ["--faint", "--panel"].map((name) => {
          canvas.style.color = `var(${name})`;
          const channels = getComputedStyle(canvas).color.match(/\d+/g);
          const [red, green, blue] = channels.map(
            (value) => ((value / 255 + 0.055) / 1.055) ** 2.4,
          );
          return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
        }),
      );
      expect(Math.max(ink / paper, paper / ink)).toBeGreaterThan(3);
    },
  );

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
});

describe("the page of a learner's file", () => {
  it("goes to the first wrong step, beside the true tree", async () => {
    await openFile(edit(COUNTER, { "Math.abs(q - x)": "q - x" }));
    await click("First wrong step");
    expect(await queens()).toBe("Queens on (index 0, x = 0); (index 1, x = 1)");
    expect(await text("#source [aria-current]")).toContain("if (!clash)");
    expect(await count("#true-tree")).toBe(1);
  });

  it("brings the wrong step's caption into sight on a phone", async () => {
    await openFile(edit(COUNTER, { "Math.abs(q - x)": "q - x" }));
    await page.setViewportSize({ width: 375, height: 667 });
    await page.evaluate(() => scrollTo(0, 400));
    await press("w");
    expect((await page.locator("#story").boundingBox()).y).toBeGreaterThanOrEqual(0);
  });

  it("shows a right one's source and values as text, and no fault", async () => {
    const markup = "</script><img src=x onerror=alert(1)> <!-- code --> $&";
    await openFile(counterThat(`let note = 0;\nnote = "${markup}";`));
    await press("End");
    expect(await text("#source")).toContain(markup);
    expect(await text("#variables")).toContain(markup);
    expect(await page.locator("img").count()).toBe(0);
    expect([await count("#wrong"), await count("#true-tree")]).toEqual([0, 0]);
  });

  it("draws the queens that a grid never loses, and marks the one in the way", async () => {
    await openFile(edit(GRID, { solveN: "totalN", 'grid[r][c] = ".";': "" }));
    await click("First wrong step");
    expect(await queens()).toBe("Queens in columns 0, 3. Leftovers on row 1, column 2");
    expect(await count("#board .leftover.attacker")).toBe(1);
  });

  it("says how it draws a variable that does not say which way is up", async () => {
    await openFile(COUNTER);
    expect(await text("#holder")).toMatch(/read from queens, with index down and x across/);
  });

  it("gives no number of dead ends where the rows are not filled one after another", async () => {
    await openFile(COUNTER);
    await press("End");
    expect(await text("#leaves")).toBe("· 4 dead ends · 2 solutions");
    await page.close();
    await openFile(edit(GRID, { solveN: "totalN", "go(r + 1)": "go(c + 1)" }));
    await press("End");
    expect(await text("#leaves")).toMatch(/^· \d+ solutions?$/);
  });

  it("states the limit at which a runaway was stopped", async () => {
    await openFile(edit(COUNTER, { "[...queens, x]": "queens" }));
    await press("End");
    expect(await text("#caption")).toContain("limit of 100 calls");
  });

  it("steps through a file without recursion, and says what is missing", async () => {
    await openFile("function totalNQueens(n) {\nlet total = 0;\ntotal += 2;\nreturn total;\n}");
    await press("ArrowRight", "ArrowRight");
    expect(await text("#variables")).toBe("total = 0n = 4");
    expect(await text("#notice")).toContain("No variable could be read as a board");
    expect(await page.innerText("#keys")).not.toMatch(/solutions|zooms|nodes/);
    expect([await count("#board"), await count("#tree")]).toEqual([0, 0]);
  });
});
