// bitmask version, second attempt
function rowString(n: number, col: number): string {
  const chars: string[] = new Array(n).fill(".");
  chars[col] = "Q";
  return chars.join("");
}

function bin(x: number, n: number): string {
  return x.toString(2).padStart(n, "0");
}

function solveNQueens(n: number): string[][] {
  const result: string[][] = [];
  const path: string[] = [];

  function search(row: number, cols: number, left: number, right: number): void {
    if (row === n) {
      result.push(path);
      return;
    }
    const blocked = cols | left | right;
    // console.log(row, bin(blocked, n));
    for (let col = 0; col < n; col++) {
      const bit = 1 << col;
      if (blocked & bit) continue;
      path.push(rowString(n, col));
      search(row + 1, cols | bit, (left | bit) << 1, (right | bit) << 1);
      path.pop();
    }
  }

  search(0, 0, 0, 0);
  return result;
}
