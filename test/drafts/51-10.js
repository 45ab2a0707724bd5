var solveNQueens = function(n) {
    let result = []
    let colMap = {}
    let diagMap = {}
    let antiMap = {}
    let current = []
    // let visited = new Set()

    function makeRow(col) {
        return '.'.repeat(col) + 'Q' + '.'.repeat(n - 1 - col)
    }

    function placeRow(row) {
        if (row === n) {
            result.push([...current])
            return
        }

        for (let col = 0; col < n; col++) {
            if (colMap[col] || diagMap[row - col] && antiMap[row + col]) continue

            colMap[col] = true
            diagMap[row - col] = true
            antiMap[row + col] = true
            current.push(makeRow(col))

            placeRow(col + 1)

            current.pop()
            delete colMap[col]
            delete diagMap[row - col]
            delete antiMap[row + col]
        }
    }

    placeRow(0)
    return result
};

// console.log(solveNQueens(1))
console.log(solveNQueens(4))
