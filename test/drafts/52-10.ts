interface Piece {
  file: number;
  rank: number;
}

const FILES = "abcdefghi";

function notation(p: Piece): string {
  return FILES[p.file] + (p.rank + 1);
}

function isQuiet(pieces: readonly Piece[], next: Piece): boolean {
  for (const p of pieces) {
    if (p.rank === next.rank) return false;
    if (Math.abs(p.rank - next.rank) === Math.abs(p.file - next.file)) return false;
  }
  return true;
}

function countFrom(file: number, pieces: Piece[], n: number): number {
  if (file === n) {
    // console.log(pieces.map(notation).join(" "));
    return 1;
  }

  let found = 0;
  for (let rank = file; rank < n; rank++) {
    const next: Piece = { file, rank };
    if (!isQuiet(pieces, next)) continue;
    pieces.push(next);
    found += countFrom(file + 1, pieces, n);
    pieces.pop();
    if (found > 0) return found;
  }
  return found;
}

function totalNQueens(n: number): number {
  return countFrom(0, [], n);
}
