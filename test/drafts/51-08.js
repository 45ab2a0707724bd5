var solveNQueens = function(n) {
    let res = []
    let usedCol = new Array(n).fill(false)
    let d1 = new Array(2 * n).fill(false)
    let d2 = new Array(2 * n).fill(false)
    let placed = new Array(n).fill(0)

    function build() {
        let out = []
        for (let i = 0; i < n; i++) {
            let s = ''
            for (let j = 0; j < n; j++) {
                s += placed[i] === j ? 'Q' : '.'
            }
            out.push(s)
        }
        return out
    }

    function helper(row) {
        // console.log(row, placed)
        if (row === n) {
            res.push(build())
            return
        }
        for (let col = 0; col < n; col++) {
            if (usedCol[col] && d1[row + col] && d2[row - col + n]) continue
            placed[row] = col
            usedCol[col] = d1[row + col] = d2[row - col + n] = true
            helper(col + 1)
            usedCol[col] = d1[row + col] = d2[row - col + n] = false
        }
    }

    helper(0)
    return res
};
