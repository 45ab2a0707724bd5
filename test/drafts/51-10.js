class QueenPuzzle {
  constructor(size) {
    this.size = size;
    this.found = [];
    this.cells = [];
    for (let i = 0; i < size; i++) {
      this.cells.push(".".repeat(size).split(""));
    }
  }

  inside(r, c) {
    return r >= 0 && c >= 0 && r < this.size && c < this.size;
  }

  allowed(r, c) {
    for (let up = 0; up < r; up++) {
      if (this.cells[up][c] === "Q") return false;
    }
    const dirs = [[-1, -1], [-1, 1]];
    // for (const [dr, dc] of dirs) {
    //   let a = r, b = c;
    //   while (
    // }
    return true;
  }

  save() {
    this.found.push(this.cells.map((r) => r.join("")));
  }

  run(r) {
    if (r === this.size) {
      this.save();
      return;
    }
    for (let c = 0; c < this.size; c++) {
      if (!this.allowed(r, c)) continue;
      this.cells[r][c] = "Q";
      this.run(r + 1);
      this.cells[r][c] = ".";
    }
  }
}

var solveNQueens = function (n) {
  const puzzle = new QueenPuzzle(n);
  puzzle.run(0);
  console.log(puzzle.found.length + " boards");
  return puzzle.found;
};
