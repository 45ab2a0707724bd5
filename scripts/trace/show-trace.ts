import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Variant } from "../kata/variants";
import { explainFileErrors, UsageError } from "../runner/errors";
import { displayPath, note, print } from "../terminal/output";

export const DEFAULT_TRACE_FILE = "n-queens-trace.html";

export async function showTrace(variant: Variant, n: number, file: string): Promise<void> {}
