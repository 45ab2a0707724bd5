// Loaded before the program, it makes a pipe pass for a terminal, on any system.
const { WriteStream } = require("node:tty");

const { cursorTo, moveCursor, clearScreenDown } = WriteStream.prototype;
Object.assign(process.stdout, {
  isTTY: true,
  columns: 40,
  rows: 30,
  cursorTo,
  moveCursor,
  clearScreenDown,
});
