var solveNQueens = function(n) {
    var res = []
    var cols = []
    var sums = []
    var diffs = []

    // var seen = {}

    function makeBoard() {
        var b = []
        cols.forEach(function(c) {
            var arr = new Array(n).fill('.')
            arr[c] = 'Q'
            b.push(arr.join(''))
        })
        return b.join(',')
    }

    function free(r, c) {
        if (cols.indexOf(c) != -1) return false
        if (diffs.indexOf(r - c) != -1) return false
        if (diffs.indexOf(r + c) != -1) return false
        return true
    }

    function last(arr) {
        return arr[arr.length - 1]
    }

    function recur(r) {
        if (r == n) {
            res.push(makeBoard())
            return
        }
        for (var c = 0; c < n; c++) {
            if (free(r, c)) {
                cols.push(c)
                sums.push(r + c)
                diffs.push(r - c)
                recur(r + 1)
                cols.shift()
                sums.pop()
                diffs.pop()
            }
        }
    }

    recur(0)
    // console.log(JSON.stringify(res))
    return res
};
