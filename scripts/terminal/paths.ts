import path from "node:path";

/** Where the user typed the command. `npm run` moves to the package's root, and notes it here. */
export function userFolder(): string {
  return process.env.INIT_CWD || process.cwd();
}

export function resolveUserPath(typed: string): string {
  return path.resolve(userFolder(), typed);
}

/** Relative if the file lies below the user's folder, so that it is short and can be pasted. */
export function displayPath(file: string): string {
  const relative = path.relative(userFolder(), file);
  return relative === "" || relative.startsWith("..") ? file : relative;
}
