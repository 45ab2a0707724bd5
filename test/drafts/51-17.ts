class Solver {
  n: number;
  grid: string[][];
  out: string[][] = [];
  visits = 0;

  constructor(n: number) {
    this.n = n;
    this.grid = Array.from({ length: n }, () => Array<string>(n).fill("."));
  }

  ray(r: number, c: number, dc: number): boolean {
    let i = r - 1;
    let j = c + dc;
    while (i >= 0 && j >= 0 && j < this.n) {
      if (this.grid[i][j] === "Q") return true;
      i--;
      j += dc;
    }
    return false;
  }

  threatened(r: number, c: number): boolean {
    return this.ray(r, c, -1) || this.ray(r, c, 0) || this.ray(r, c, 1);
  }

  print(): void {
    this.grid.forEach((g) => console.log(g.join(" ")));
  }

  place(r: number): boolean {
    this.visits++;
    if (r === this.n) {
      this.out.push(this.grid.map((g) => g.join("")));
      return true;
    }
    for (let c = 0; c < this.n; c++) {
      if (this.threatened(r, c)) continue;
      this.grid[r][c] = "Q";
      if (this.place(r + 1)) return true;
      this.grid[r][c] === ".";
    }
    return false;
  }
}

function solveNQueens(n: number): string[][] {
  const s = new Solver(n);
  s.place(0);
  // s.print();
  console.log("visits:", s.visits);
  return s.out;
}
