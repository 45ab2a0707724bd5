import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { displayPath } from "../terminal/paths";
import { explainFileErrors, UsageError } from "../terminal/usage-error";

export interface Source {
  file: string;
  language: "ts" | "js";
  /** What would be submitted, with every line at its own line number. */
  text: string;
  /** The problem number in an editor plug-in's `@lc` header. */
  headerId: number | null;
}

const MAX_BYTES = 1024 * 1024;

export function readSource(file: string): Source {
  const name = displayPath(file);
  const bytes = explainFileErrors(`read ${name}`, () => {
    const stats = statSync(file);
    if (stats.isDirectory()) throw new UsageError(`${name} is a folder. Name one file in it.`);
    if (!stats.isFile()) throw new UsageError(`${name} is not a regular file.`);
    if (stats.size > MAX_BYTES) throw new UsageError(`${name} is over the limit of 1 MB.`);
    return readFileSync(file);
  });

  const text = decode(bytes);
  if (text.includes("\0")) throw new UsageError(`${name} is a binary file, not source code.`);
  if (text.trim() === "") throw new UsageError(`${name} is empty.`);
  if (!/^\.[cm]?[jt]s$/i.test(path.extname(file))) {
    throw new UsageError(`${name} must end in .ts, .js, .mjs or .cjs, to tell its language.`);
  }
  return toSource(file, text);
}

export function toSource(file: string, savedText: string): Source {
  const text = savedText.replace(/\r+\n|\r/g, "\n").replace(/^#!.*/, "");
  const header = /@lc\s+app=\S+\s+id=(\d+)/.exec(text);
  return {
    file,
    language: /ts$/i.test(file) ? "ts" : "js",
    text: submittedPart(text),
    headerId: header ? Number(header[1]) : null,
  };
}

function decode(bytes: Buffer): string {
  // Without a byte-order mark, UTF-16 shows in the zero half of its first ASCII character.
  const [first, second] = bytes;
  const littleEndian = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const bigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  // GB 18030 is what "ANSI" means to an editor on Chinese Windows.
  const guesses = littleEndian ? ["utf-16le"] : bigEndian ? ["utf-16be"] : ["utf-8", "gb18030"];
  for (const encoding of guesses) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      // Not this encoding.
    }
  }
  return bytes.toString("latin1");
}

/** The editor plug-ins submit only what lies between their markers. */
function submittedPart(text: string): string {
  const lines = text.split("\n");
  const start = lines.findIndex((line) => /^\s*\/\/\s*@lc\s+code=start/.test(line));
  if (start === -1) return text;
  const end = lines.findIndex(
    (line, index) => index > start && /^\s*\/\/\s*@lc\s+code=end/.test(line),
  );
  return lines
    .slice(0, end === -1 ? undefined : end)
    .map((line, index) => (index > start ? line : ""))
    .join("\n");
}
