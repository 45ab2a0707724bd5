var totalNQueens = function (n) {
    const grid = Array.from({ length: n }, () => Array(n).fill("."));
    let ans = 0;

    const safe = (r, c) => {
        for (let k = 1; k <= r; k++) {
            const line = grid[r - k];
            if (line[c] === "Q" || line[c - k] === "Q" || line[c + k] === "Q") return false;
        }
        return true;
    };

    const go = (r) => {
        if (r === n) {
            ans++;
            return;
        }
        for (let c = 0; c < n; c++) {
            if (safe(r, c)) {
                grid[r][c] = "Q";
                go(r + 1);
                grid[r][c] = ".";
            }
        }
    };

    go(0);
    return ans;
};
