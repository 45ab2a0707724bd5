function solveNQueens(n: number): string[][] {
    const cols = new Set<number>();
    const posDiag = new Set<number>(); // r + c
    const negDiag = new Set<number>(); // r - c
    const output: string[][] = [];
    const grid: string[][] = [];
    let steps = 0;

    for (let i = 0; i < n; i++) {
        grid.push(".".repeat(n).split(""));
    }

    const dfs = (r: number): void => {
        steps++;
        if (r === n - 1) {
            output.push(grid.map(line => line.join("")));
            return;
        }

        for (let c = 0; c < n; c++) {
            if (cols.has(c) || posDiag.has(r + c) || negDiag.has(r - c)) {
                continue;
            }
            cols.add(c);
            posDiag.add(r + c);
            negDiag.add(r - c);
            grid[r][c] = "Q";

            dfs(r + 1);

            cols.delete(c);
            posDiag.delete(r + c);
            negDiag.delete(c - r);
            grid[r][c] = ".";
        }
    };

    dfs(0);
    // console.log("steps", steps);
    return output;
}
