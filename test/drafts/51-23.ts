function solveNQueens(n: number): string[][] {
  const boards: string[][] = [];
  const files: Set<number> = new Set();
  const diagA: Set<number> = new Set();
  const diagB: Set<number> = diagA;
  const chosen: number[] = [];

  const record = (): void => {
    const picture: string[] = [];
    for (const file of chosen) {
      const cells: string[] = Array(n).fill(".");
      cells[file] = "Q";
      picture.push(cells.join(""));
    }
    boards.push(cells);
  };

  const visit = (rank: number): void => {
    if (rank === n) return record();

    for (let file = 0; file < n; file++) {
      const a = rank + file;
      const b = rank - file;
      if (files.has(file) || diagA.has(a) || diagB.has(b)) continue;

      files.add(file);
      diagA.add(a);
      diagB.add(b);
      chosen.push(file);
      visit(rank + 1);
      chosen.pop();
      diagB.delete(b);
      diagA.delete(a);
      files.delete(file);
      if (boards.length > 0) break;
    }
  };

  visit(0);
  // console.log(files, diagA, diagB);
  return boards;
}
