function solveNQueens(n: number): string[][] {
    const cols = new Set<number>();
    const posDiag = new Set<number>(); // r + c
    const negDiag = new Set<number>(); // r - c

    const output: string[][] = [];
    const grid: string[][] = Array.from({ length: n }, () => Array(n).fill('.'));
    let calls = 0;

    const backtrack = (r: number): void => {
        calls++;
        if (r === n) {
            const copy = grid.map(line => line.join());
            output.push(copy);
            return;
        }

        for (let c = 0; c < n; c++) {
            if (cols.has(c) || posDiag.has(r + c) || negDiag.has(r - c)) {
                continue;
            }

            cols.add(c);
            posDiag.add(r + c);
            negDiag.add(r - c);
            grid[r][c] = 'Q';

            backtrack(r + 1);

            cols.delete(c);
            posDiag.delete(r + c);
            negDiag.delete(c - r);
            grid[r][c] = '.';
        }
    };

    backtrack(0);
    // console.log('calls', calls);
    return output;
}
