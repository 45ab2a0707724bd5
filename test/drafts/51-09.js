/**
 * bit version
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
    const out = [];
    const path = [];
    const bin = (x) => x.toString(2).padStart(n, "0");

    function rowString(c) {
        let s = "";
        for (let k = 0; k <= n; k++) {
            s += k === c ? "Q" : ".";
        }
        return s;
    }

    function rec(row, cols, left, right) {
        // console.log(row, bin(cols), bin(left), bin(right));
        if (row === n) {
            out.push(path.map(rowString));
            return;
        }
        const blocked = cols | left | right;
        for (let c = 0; c < n; c++) {
            const bit = 1 << c;
            if (blocked & bit) continue;
            path.push(c);
            rec(row + 1, cols | bit, (left | bit) << 1, right | bit);
            path.pop();
        }
    }

    rec(0, 0, 0, 0);
    return out;
};
