// Many files need only this beyond the language, and are spared the wait for globals.d.ts.
interface Console {
  log(...values: unknown[]): void;
}

declare var console: Console;
