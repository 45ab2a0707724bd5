/**
 * Has the process that started this one ended? Unix then gives us a new parent, but on Windows
 * `process.ppid` never changes. The watchdog sends this to its thread as text, so it imports nothing.
 */
export function hasLostParent(parent: number): boolean {
  if (process.ppid !== parent) return true;
  try {
    process.kill(parent, 0); // signal 0 only asks whether the process exists
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}
