function totalNQueens(n: number): number {
    const heat: number[][] = [];
    for (let i = 0; i < n; i++) {
        heat.push(new Array(n).fill(0));
    }

    function mark(row: number, col: number, delta: number): void {
        for (let r = row + 1; r < n; r++) {
            const offset = r - row;
            heat[r][col] += delta;
            if (col - offset >= 0) heat[r][col - offset] += delta;
            else if (col + offset < n) heat[r][col + offset] += delta;
        }
    }

    function solve(row: number): number {
        if (row === n) {
            return 1;
        }
        let res = 0;
        for (let col = 0; col < n; col++) {
            if (heat[row][col] > 0) continue;
            mark(row, col, 1);
            res += solve(row + 1);
            mark(row, col, -1);
        }
        return res;
    }

    return solve(0);
}
