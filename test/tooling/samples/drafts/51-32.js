var solveNQueens = function (n) {
    var results = [];
    var columns = {};
    var hills = {};
    var dales = {};
    var current = [];

    function rowString(c) {
        var s = "";
        for (var k = 0; k < n; k++) s += k === c ? "Q" : ".";
        return s;
    }

    function addQueen(r, c) {
        columns[c] = true;
        hills[r + c] = true;
        dales[r - c] = true;
        current.push(rowString(c));
    }

    function removeQueen(r, c) {
        columns[c] = true;
        hills[r + c] = false;
        dales[r - c] = false;
        current.pop();
    }

    function bt(r) {
        if (r === n) {
            result.push(current.slice());
            return;
        }
        for (var c = 0; c < n; c++) {
            // console.log(r, c, columns);
            if (!columns[c] && !hills[r + c] && !dales[r - c]) {
                addQueen(r, c);
                bt(r + 1);
                removeQueen(r, c);
            }
        }
    }

    bt(0);
    return results;
};
