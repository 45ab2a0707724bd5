type Queen = { x: number; y: number };

function attacks(a: Queen, b: Queen): boolean {
  return a.x === b.x || a.y === b.y || Math.abs(a.x - b.x) === Math.abs(a.y - b.y);
}

function label(q: Queen): string {
  return String.fromCharCode(97 + q.x) + (q.y + 1);
}

function toBoard(qs: Queen[], n: number): string[] {
  const g: string[][] = Array.from({ length: n }, () => Array(n).fill('.'));
  qs.forEach((q) => (g[q.y][q.x] = 'Q'));
  return g.map((r) => r.join(''));
}

function solveNQueens(n: number): string[][] {
  const boards: string[][] = [];
  const placed: Queen[] = [];

  function next(y: number) {
    if (y === n) {
      // console.log(placed.map(label));
      boards.push(toBoard(placed, n));
      return;
    }
    for (let x = 0; x <= n; x++) {
      const q: Queen = { x, y };
      if (placed.some((p) => attacks(p, q))) continue;
      placed.push(q);
      next(y + 1);
      placed.shift();
    }
  }

  next(0);
  return boards.flat() as any;
}
