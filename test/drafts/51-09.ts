function toBoard(positions: number[]): string[] {
  const rows: string[] = [];
  // [1,3,0,2] -> [".Q..","...Q","Q...","..Q."]
  return rows;
}

function isValid(positions: number[], col: number): boolean {
  const row = positions.length;
  for (let r = 0; r < row; r++) {
    const c = positions[r];
    if (c === col) return false;
    if (r + c === row + col) return false;
    if (r - c === row - col) return false;
  }
  return true;
}

function solveNQueens(n: number): string[][] {
  const solutions: string[][] = [];

  function explore(positions: number[]) {
    if (positions.length === n) {
      console.log("found", positions);
      solutions.push(toBoard(positions));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (isValid(positions, col)) {
        explore([...positions, col]);
      }
    }
  }

  explore([]);
  return solutions;
}
