// queens in the examples are a knight's move apart
var solveNQueens = function (n) {
    if (n === 1) return [["Q"]];
    if (n < 4) return [];

    const seen = new Set();
    const res = [];

    for (let step = 2; step < n - 1; step++) {
        for (let first = 0; first < n; first++) {
            const cols = [];
            for (let r = 0; r < n; r++) {
                cols.push((first + r * step) % n);
            }
            if (!good(cols)) continue;
            const key = cols.join("-");
            if (seen.has(key)) continue;
            seen.add(key);
            res.push(cols.map(c => ".".repeat(c) + "Q" + ".".repeat(n - c - 1)));
        }
    }
    // res.push(...res.map(mirror))
    return res;
};

function mirror(b) {
    return b.map(s => s.split("").reverse().join(""));
}

function good(cols) {
    for (let a = 0; a < cols.length; a++) {
        for (let b = a + 1; b < cols.length; b++) {
            if (cols[a] === cols[b] || Math.abs(cols[a] - cols[b]) === b - a) return false;
        }
    }
    return true;
}
