let solutions = [];

function isValid(pos, row, col) {
    for (let i = 0; i < row; i++) {
        if (pos[i] === col) return false;
        if (Math.abs(pos[i] - col) === row - i) return false;
    }
    return true;
}

function helper(pos, row, n) {
    if (row === n) {
        const picture = [];
        for (const p of pos) {
            picture.push(".".repeat(p) + "Q" + ".".repeat(n - p - 1));
        }
        solutions.push(picture);
        return;
    }
    for (let col = 0; col < n; col++) {
        if (isValid(pos, row, col)) {
            pos[row] = col;
            helper(pos, row + 1, n);
        }
    }
}

var solveNQueens = function(n) {
    helper(new Array(n).fill(-1), 0, n);
    return solutions;
};
