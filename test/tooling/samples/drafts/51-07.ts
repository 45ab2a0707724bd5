function solveNQueens(n: number): string[][] {
    const cols = new Set<number>();
    const posDiag = new Set<number>(); // r + c
    const negDiag = new Set<number>(); // r - c
    const res: string[][] = [];
    const board: string[][] = [];
    let calls = 0;

    for (let i = 0; i < n; i++) {
        board.push(new Array(n).fill("."));
    }

    const dfs = (r: number): void => {
        calls++;
        if (r === n - 1) {
            res.push(board.map(row => row.join("")));
            return;
        }

        for (let c = 0; c < n; c++) {
            if (cols.has(c) || posDiag.has(r + c) || negDiag.has(r - c)) {
                continue;
            }
            cols.add(c);
            posDiag.add(r + c);
            negDiag.add(r - c);
            board[r][c] = "Q";

            dfs(r + 1);

            cols.delete(c);
            posDiag.delete(r + c);
            negDiag.delete(c - r);
            board[r][c] = ".";
        }
    };

    dfs(0);
    // console.log("calls", calls);
    return res;
}
