const DEBUG = false;

function trace(...args: unknown[]): void {
  if (DEBUG) console.log(...args);
}

function safeAt(positions: number[], row: number, col: number): boolean {
  for (let r = row - 1; r > 0; r--) {
    const offset = Math.abs(positions[r] - col);
    if (offset === 0 || offset === row - r) {
      trace("blocked by", r);
      return false;
    }
  }
  return true;
}

function collect(positions: number[], row: number, sink: number[][]): void {
  const n = positions.length;
  if (row === n) {
    sink.push(Array.from(positions));
    return;
  }
  for (let col = 0; col < n; col++) {
    if (safeAt(positions, row, col)) {
      positions[row] = col;
      collect(positions, row + 1, sink);
    }
  }
}

function totalNQueens(n: number): number {
  const sink: number[][] = [];
  collect(new Array<number>(n).fill(0), 0, sink);
  trace(sink);
  // const unique = new Set(sink.map(String));
  if (sink.length === 0) return 0;
  return sink[0].length;
}
