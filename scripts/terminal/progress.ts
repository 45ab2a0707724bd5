import { allowsStyling, note } from "./output";

/** Shows on standard error that long work is alive: one line on a terminal, a log elsewhere. */
export async function withProgress<Result>(
  label: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const start = Date.now();
  const status = (): string => `${label} ... ${Math.round((Date.now() - start) / 1000)} s`;
  const inPlace = allowsStyling(process.stderr);
  const overwrite = (text: string): boolean => process.stderr.write(`\r\x1b[K${text}`);

  if (inPlace) overwrite(status());
  const timer = setInterval(() => (inPlace ? overwrite : note)(status()), inPlace ? 500 : 2000);
  try {
    return await work();
  } finally {
    clearInterval(timer);
    if (inPlace) overwrite("");
  }
}
