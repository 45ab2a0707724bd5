import { readdirSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../kata/problems";

/** Every Markdown page of the project. */
export function listPages(): string[] {
  const nested = ["problems", "solutions", "scripts"].flatMap((folder) =>
    readdirSync(path.join(ROOT, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".md"))
      .map((name) => path.join(ROOT, folder, name)),
  );
  const front = readdirSync(ROOT).filter((name) => name.endsWith(".md"));
  return [...front.map((name) => path.join(ROOT, name)), ...nested];
}
