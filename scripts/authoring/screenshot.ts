// `npm run screenshot`: retakes the course's picture of the trace page.
import path from "node:path";
import { buildPage } from "../trace/build-page";
import { recordTrace } from "../trace/record-trace";
import { launchChromium } from "./chromium";
import { FIGURES_FOLDER } from "./figures/draw-figures";
import { rung } from "./rungs";

/** To the third solution, and on to the next dead end. */
const KEYS = ["s", "s", "s", ...Array(10).fill("ArrowRight")];

async function takeScreenshot(): Promise<void> {
  const html = buildPage(await recordTrace(rung(5), 6));
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.setContent(html);
    for (const key of KEYS) await page.keyboard.press(key);
    await page.screenshot({ path: path.join(FIGURES_FOLDER, "trace-page.png") });
  } finally {
    await browser.close();
  }
}

void takeScreenshot();
