/** For a test that needs signals which Windows lacks. */
export const itOnUnix = process.platform === "win32" ? it.skip : it;
