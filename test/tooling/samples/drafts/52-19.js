var totalNQueens = function(n) {
    let res = [];
    let arr = [];

    let isValid = function(row, col) {
        for (let i = 0; i < row; i++) {
            if (arr[i] == col) return false;
            if (i + arr[i] == row + col) return false;
            if (i - arr[i] == row - col) return false;
        }
        return true;
    }

    let toBoard = function() {
        return arr.map(c => ".".repeat(c) + "Q" + ".".repeat(n - c - 1));
    }

    let dfs = function(row) {
        if (row == n) {
            // res.push(toBoard());
            res.push([...arr]);
            return;
        }
        for (let col = n - 1; col > 0; col--) {
            if (isValid(row, col)) {
                arr.push(col);
                dfs(row + 1);
                arr.pop();
            }
        }
    }

    dfs(0);
    return res;
};
