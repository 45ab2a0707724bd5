// A solution's process starts here, and is sent child.ts as one bundle. That is much quicker than
// loading TypeScript, and every variant and every save needs a new process.
process.once("message", (bundle) => {
  new Function("require", "__filename", bundle)(require, __filename);
});
