// On a terminal: one page, drawn anew at each change. Anywhere else: a log.
import { paragraphs, textWidth, WIDTH } from "./format";
import { formatKeys, type Frame, layOut } from "./layout";
import { isScreen, print } from "./output";

const { stdout } = process;
const USUAL_ROWS = 24;
const ROWS_OF_A_SCROLL = 4;
const HOME = "\x1b[H";
const CLEAR_ROW = "\x1b[2K";
const CLEAR_BELOW = "\x1b[J";

async function log(text: string): Promise<void> {
  const hasReader = await print(text);
  if (!hasReader) process.exit();
}

export class Screen {
  /** What was found in the latest save. */
  private report = "";
  /** What the latest key has brought up, below the report. */
  private note = "";
  private shift = 0;
  private logged = { header: "", footer: "" };

  /** `rewrite` is called when the text no longer has the window's width. */
  constructor(
    private readonly frame: () => Frame,
    rewrite: () => void,
  ) {
    if (!isScreen(stdout)) return;
    let width = textWidth();
    stdout.on("resize", () => {
      this.draw();
      if (width !== textWidth()) rewrite();
      width = textWidth();
    });
    process.on("SIGCONT", () => this.draw());
    process.on("exit", () => stdout.write("\n")); // the cursor waits at the end of the keys
  }

  /** Starts the page for a save. A log has the header only where it changes. */
  async clear(): Promise<void> {
    this.report = "";
    this.note = "";
    this.shift = 0;
    if (isScreen(stdout)) return this.draw();
    const { header } = this.frame();
    const [time] = new Date().toTimeString().split(" ");
    const gap = this.logged.header ? "\n" : "";
    const news = header === this.logged.header ? "" : `${header}\n`;
    this.logged = { header, footer: "" };
    await log(gap + news + `── ${time} `.padEnd(WIDTH, "─"));
  }

  async say(text: string): Promise<void> {
    const gap = this.report ? "\n" : "";
    this.report = paragraphs(this.report, text);
    if (isScreen(stdout)) this.draw();
    else await log(gap + text);
  }

  /** Takes the place of the note before it, and is brought into view. */
  async show(note: string): Promise<void> {
    this.note = note;
    this.shift = 0;
    if (isScreen(stdout)) this.draw();
    else await log(`\n${note}`);
  }

  scroll(direction: "up" | "down"): void {
    this.shift += direction === "up" ? -ROWS_OF_A_SCROLL : ROWS_OF_A_SCROLL;
  }

  /** Ends each piece of work. */
  async refresh(): Promise<void> {
    if (isScreen(stdout)) return this.draw();
    const { status, keys, cover } = this.frame();
    const footer = `\n${cover?.join("\n") ?? status}\n${formatKeys(keys)}`;
    if (footer === this.logged.footer) return;
    this.logged.footer = footer;
    await log(footer);
  }

  draw(): void {
    if (!isScreen(stdout)) return;
    const frame = this.frame();
    const { report, note } = this;
    const [above, inFocus] = frame.cover ?? (note ? [report && `${report}\n`, note] : ["", report]);
    const page = { ...frame, above, inFocus, shift: frame.cover ? 0 : this.shift };
    // A terminal that does not know its size says 0 for it.
    const { lines, shift } = layOut(page, stdout.columns || WIDTH, stdout.rows || USUAL_ROWS);
    if (!frame.cover) this.shift = shift;
    stdout.write(HOME + lines.map((line) => CLEAR_ROW + line).join("\n") + CLEAR_BELOW);
  }
}
