/**
 * @param {number} n
 * @return {number}
 */
var totalNQueens = function(n) {
    const grid = [...Array(n)].map(() => Array(n).fill(0));
    let ans = 0;
    const check = (row, col) => {
        for (let i = 0; i < row; i++) {
            if (grid[i][col]) return false;
        }
        for (let i = row, j = col; i >= 0 && j >= 0; i--, j--) {
            if (grid[i][j]) return false;
        }
        for (let i = row, j = col; i >= 0 || j < n; i--, j++) {
            if (grid[i][j]) return false;
        }
        return true;
    };
    const bt = (row) => {
        if (row === n) {
            ans++;
            return;
        }
        for (let col = 0; col < n; col++) {
            if (check(row, col)) {
                grid[row][col] = 1;
                bt(row + 1);
                grid[row][col] = 0;
            }
        }
    };
    bt(0);
    return ans;
};
