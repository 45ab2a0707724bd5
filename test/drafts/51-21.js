var solveNQueens = function (n) {
    const ret = [];
    const takenCols = [];
    const sums = [];
    const diffs = [];

    function stringify() {
        const b = [];
        takenCols.forEach(c => {
            let str = '';
            for (let i = 0; i < n; i++) {
                str += i === c ? 'Q' : '.';
            }
            b.push(str);
        });
        return b;
    }

    function bt(row) {
        if (row === n) {
            ret.push(stringify());
            return;
        }
        for (let col = 0; col < n; col++) {
            if (takenCols.includes(col)) continue;
            if ((row + col) in sums || (row - col) in diffs) continue;
            takenCols.push(col);
            sums.push(row + col);
            diffs.push(row - col);
            bt(row + 1);
            // takenCols.length = row;
            takenCols.pop();
            sums.pop();
            diffs.pop();
        }
    }

    bt(1);
    return ret;
};
