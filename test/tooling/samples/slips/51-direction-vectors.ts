const DIRS: number[][] = [[-1, 0], [-1, -1], [1, -1]];

function solveNQueens(n: number): string[][] {
    const matrix: boolean[][] = Array.from({ length: n }, () => new Array(n).fill(false));
    const results: string[][] = [];

    function seesQueen(row: number, col: number): boolean {
        for (const [dr, dc] of DIRS) {
            let r = row + dr;
            let c = col + dc;
            while (r >= 0 && r < n && c >= 0 && c < n) {
                if (matrix[r][c]) return true;
                r += dr;
                c += dc;
            }
        }
        return false;
    }

    function tryRow(row: number): void {
        if (row === n) {
            results.push(matrix.map(m => m.map(v => v ? 'Q' : '.').join('')));
            return;
        }
        for (let col = 0; col < n; col++) {
            if (seesQueen(row, col)) continue;
            matrix[row][col] = true;
            tryRow(row + 1);
            matrix[row][col] = false;
        }
    }

    tryRow(0);
    return results;
}
