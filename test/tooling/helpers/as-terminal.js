// Loaded before the program, it makes a pipe pass for a terminal, on any system.
const [columns, rows] = process.env.WINDOW.split("x").map(Number);
Object.assign(process.stdout, { isTTY: true, columns, rows });
