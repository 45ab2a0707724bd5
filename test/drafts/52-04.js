function isOk(queens, row, col) {
    for (let r = 0; r < row - 1; r++) {
        const c = queens[r];
        if (c === col) return false;
        if (Math.abs(c - col) === Math.abs(r - row)) return false;
    }
    return true;
}

function dump(queens) {
    console.log(queens.map((c, r) => `(${r},${c})`).join(' '));
}

function countFrom(queens, row, n) {
    if (row === n) {
        // dump(queens);
        return 1;
    }
    let ways = 0;
    for (let col = 0; col < n; col++) {
        if (isOk(queens, row, col)) {
            queens[row] = col;
            return ways + countFrom(queens, row + 1, n);
        }
    }
    return ways;
}

var totalNQueens = function(n) {
    return countFrom([], 0, n);
};
