// On a terminal: the latest save alone, above a footer. Anywhere else: a log.
import { stripVTControlCharacters } from "node:util";
import { sumBy } from "lodash";
import { isScreen, paint, print } from "../terminal/output";

// A terminal that does not know its size says 0 for it.
const { stdout } = process;
const MORE_ABOVE = "↑ There is more above: scroll up, or make this window taller.";

function rowsOf(text: string): number {
  const lines = stripVTControlCharacters(text).split("\n");
  return sumBy(lines, ({ length }) => Math.ceil(length / (stdout.columns || Infinity)) || 1);
}

export class Screen {
  private header = "";
  /** The footer that is in sight. In a log, the last that was written since the latest save. */
  private footer = "";
  /** Of the latest save's page, without the footer. */
  private rows = 0;

  /** Starts the page for a save. A log has the header only where it changes. */
  async startPage(header: string, rule: string): Promise<void> {
    const showsHeader = isScreen(stdout) || header !== this.header;
    const gap = this.header && !isScreen(stdout) ? "\n" : "";
    this.header = header;
    this.footer = "";
    if (isScreen(stdout)) console.clear();
    this.rows = 0;
    await this.say(gap + (showsHeader ? `${header}\n${rule}` : rule));
  }

  readonly say = async (text: string): Promise<void> => {
    this.rows += rowsOf(text);
    const hasReader = await print(text);
    if (!hasReader) process.exit();
  };

  /** Makes way for more text. */
  hideFooter(): void {
    if (!isScreen(stdout) || !this.footer) return;
    stdout.moveCursor(0, -rowsOf(this.footer));
    stdout.cursorTo(0);
    stdout.clearScreenDown();
    this.footer = "";
  }

  async showFooter(footer: string): Promise<void> {
    if (footer === this.footer) return;
    // The cursor needs a row too.
    const isCutOff = isScreen(stdout) && this.rows + rowsOf(footer) >= (stdout.rows || Infinity);
    this.footer = isCutOff ? `${footer}\n${paint("dim", MORE_ABOVE)}` : footer;
    await print(this.footer);
  }
}
