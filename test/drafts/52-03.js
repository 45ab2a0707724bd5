function isSafe(placed, row, col) {
    for (let i = 0; i < placed.length; i++) {
        const [r, c] = placed[i];
        if (c === col) return false;
        if (Math.abs(r - row) === Math.abs(c - col)) return false;
    }
    return true;
}

function countFrom(n, row, placed) {
    if (row === n) return 1;

    let ways = 0;
    const last = n - 1;
    for (let col = 0; col < last; col++) {
        if (!isSafe(placed, row, col)) continue;
        placed.push([row, col]);
        ways = countFrom(n, row + 1, placed);
        placed.pop();
    }
    return ways;
}

var totalNQueens = function(n) {
    // const memo = {};
    return countFrom(n, 0, []);
};

for (const k of [1, 4]) {
    console.log(k, totalNQueens(k));
}
