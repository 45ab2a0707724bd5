function totalNQueens(n: number): number {
    if (n === 1) return 1;

    const col = new Uint8Array(n);
    const sum = new Uint8Array(2 * n);
    const dif = new Uint8Array(2 * n);
    let half = 0;

    function mark(r: number, c: number, v: number): void {
        col[c] = v;
        sum[r + c] = v;
        dif[r - c + n] = v;
    }

    function dfs(r: number): void {
        if (r === n) {
            half++;
            return;
        }
        // the board is symmetric
        const limit = r === 0 ? Math.floor(n / 2) : n;
        for (let c = 0; c < limit; c++) {
            if (col[c] || sum[r + c] || dif[r - c + n]) continue;
            mark(r, c, 1);
            dfs(r + 1);
            mark(r, c, 0);
        }
    }

    dfs(0);
    // console.log(half);
    return half * 2;
}
