var totalNQueens = function(n) {
    const mask = 1 << n - 1;
    let total = 0;
    function dfs(row, col, ld, rd) {
        if (row === n) {
            total++;
            return;
        }
        let bits = ~(col | ld | rd) & mask;
        while (bits) {
            const p = bits & -bits;
            bits &= bits - 1;
            dfs(row + 1, col | p, (ld | p) << 1, (rd | p) >> 1);
        }
    }
    dfs(0, 0, 0, 0);
    return total;
};
