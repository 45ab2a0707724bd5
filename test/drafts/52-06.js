/**
 * @param {number} n
 * @return {number}
 */
var totalNQueens = function(n) {
    let total = 0;
    const queens = [];

    const clash = (row, col) => {
        for (let r = 0; r < queens.length; r++) {
            if (queens[r] === col) return true;
            if (Math.abs(queens[r] - col) === row - r) return true;
        }
        return false;
    };

    const dfs = (row) => {
        // console.log(row, queens);

        for (let col = 0; col < n; col++) {
            if (clash(row, col)) continue;
            queens.push(col);
            dfs(row + 1);
            queens.pop();
        }
    };

    dfs(0);
    return total;
};

// 1 -> 1
// 4 -> 2
