var solveNQueens = function (n) {
    const res = [];

    const dfs = (cols, sums, diffs) => {
        const r = cols.length;
        if (r === n) {
            res.push(cols);
            return;
        }
        for (let c = 0; c < n; c++) {
            if (c in cols) continue;
            if (sums.includes(r + c)) continue;
            if (diffs.includes(r - c)) continue;
            dfs([...cols, c], [...sums, r + c], [...diffs, r - c]);
        }
    };

    dfs([], [], []);
    return res.map((cols) => cols.map((c) => {
        const row = Array(n).fill(".");
        row[c] = "Q";
        return row.join("");
    }));
};
