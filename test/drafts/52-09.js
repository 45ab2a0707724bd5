var totalNQueens = function (n) {
    var sols = [];
    var pos = [];
    var i, col;

    function fits(row, c) {
        for (i = 0; i < row; i++) {
            var gap = row - i;
            if (pos[i] === c || pos[i] === c - gap || pos[i] === c + gap) {
                return false;
            }
        }
        return true;
    }

    function place(row) {
        if (row === n) {
            sols.push(pos.slice());
            return;
        }
        for (col = 0; col < n; col++) {
            if (fits(row, col)) {
                pos[row] = col;
                place(row + 1);
            }
        }
    }

    place(0);
    // console.log(sols.join(' | '));
    return sols;
};
