function solveNQueens(n: number): string[][] {
    const ans: string[][] = [];
    const colUsed: boolean[] = Array(n).fill(false);
    const mainDiag: boolean[] = Array(2 * n - 1).fill(false);
    const antiDiag: boolean[] = Array(2 * n - 1).fill(false);
    const picks: number[] = [];

    function toggle(r: number, c: number, on: boolean) {
        colUsed[c] = on;
        mainDiag[r - c + n - 1] = on;
        antiDiag[r + c] = on;
    }

    function recurse(r: number) {
        // console.log(r, picks)

        for (let c = 0; c < n; c++) {
            if (colUsed[c] || mainDiag[r - c + n - 1] || antiDiag[r + c]) {
                continue;
            }
            toggle(r, c, true);
            picks.push(c);
            recurse(r + 1);
            picks.pop();
            toggle(r, c, false);
        }
    }

    recurse(0);

    // TODO
    return ans;
}
