/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
    let ans = [];
    let board = Array.from({ length: n }, () => Array(n).fill("."));
    solve(0, board, ans, n);
    return ans;
};

function canPlace(row, col, board, n) {
    let r = row;
    let c = col;
    while (r >= 0 && c >= 0) {
        if (board[r][c] == "Q") return false;
        r--;
        c--;
    }
    c = col;
    while (c >= 0) {
        if (board[row][c] == "Q") return false;
        c--;
    }
    c = col;
    while (r < n && c >= 0) {
        if (board[r][c] == "Q") return false;
        r++;
        c--;
    }
    return true;
}

function solve(col, board, ans, n) {
    if (col == n) {
        ans.push(board.map((x) => x.join("")));
        return;
    }
    for (let row = 0; row < n; row++) {
        if (canPlace(row, col, board, n)) {
            board[row][col] = "Q";
            solve(col + 1, board, ans, n);
            board[row][col] = ".";
        }
    }
}
