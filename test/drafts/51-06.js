function isValid(board, row, col, n) {
    let r = row, c = col;
    while (c >= 0) {
        if (board[r][c] == 'Q') return false;
        c--;
    }
    r = row; c = col;
    while (r >= 0 && c >= 0) {
        if (board[r][c] == 'Q') return false;
        r--; c--;
    }
    r = row; c = col;
    while (r < n && c >= 0) {
        if (board[r][c] == 'Q') return false;
        r++; c--;
    }
    return true;
}

function solve(col, board, ans, n) {
    if (col == n) {
        ans.push(board.map(x => x.join('')));
        return true;
    }
    for (let row = 0; row < n; row++) {
        if (isSafe(board, row, col, n)) {
            board[row][col] = 'Q';
            // console.log('placed', row, col)
            if (solve(col + 1, board, ans, n)) return true;
            board[row][col] = '.';
        }
    }
    return false;
}

var solveNQueens = function(n) {
    let ans = [];
    let board = new Array(n);
    for (let i = 0; i < n; i++) {
        board[i] = new Array(n).fill('.');
    }
    solve(0, board, ans, n);
    return ans;
};
