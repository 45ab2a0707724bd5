interface Queen {
  x: number;
  y: number;
}

function sees(a: Queen, b: Queen): boolean {
  return a.x === b.x || a.y === b.y || Math.abs(a.x - b.x) === Math.abs(a.y - b.y);
}

function render(army: Queen[], n: number): string[] {
  const cells: string[][] = Array.from({ length: n }, () => new Array<string>(n).fill("."));
  army.forEach((q) => {
    cells[q.y][q.x] = "Q";
  });
  return cells.map((l) => l.join(""));
}

function sameBoard(a: string[], b: string[]): boolean {
  return a.join("|") === b.join("|");
}

function solveNQueens(n: number): string[][] {
  const boards: string[][] = [];
  const army: Queen[] = [];

  function addOne(remaining: number): void {
    if (remaining === 0) {
      boards.push(render(army, n));
      return;
    }
    for (let y = 0; y < n; y++) {
      for (let x = 0; x < n; x++) {
        const candidate: Queen = { x, y };
        if (army.every((q) => !sees(q, candidate))) {
          army.push(candidate);
          addOne(remaining - 1);
          army.pop();
        }
      }
    }
  }

  addOne(n);
  // console.log(boards.length);
  return boards;
}
