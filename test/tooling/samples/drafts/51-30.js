var solveNQueens = function(n) {
    let ans = []
    let grid = []
    for (let i = 0; i < n; i++) {
        grid[i] = []
        for (let j = 0; j < n; j++) {
            grid[i][j] = "."
        }
    }
    helper(grid, 0, ans)
    console.log(ans.length)
    return ans
};

function helper(grid, col, ans) {
    if (col == grid.length) {
        let temp = []
        for (let line of grid) temp.push(line.join())
        ans.push(temp)
        return
    }
    for (let row = 0; row < grid.length; row++) {
        if (valid(grid, row, col)) {
            grid[row][col] = "Q"
            helper(grid, col + 1, ans)
            grid[row][col] == "."
        }
    }
}

function valid(grid, row, col) {
    // left
    for (let j = 0; j < col; j++) if (grid[row][j] == "Q") return false
    // left up
    for (let i = row, j = col; i >= 0 && j >= 0; i--, j--) if (grid[i][j] == "Q") return false
    // left down
    for (let i = row, j = col; i < grid.length && j >= 0; i++, j--) if (grid[i][j] == "Q") return false
    return true
}
