// paint the attacked cells, then only go to clean ones
var solveNQueens = function(n) {
    const hit = [];
    for (let i = 0; i < n; i++) hit.push(Array(n).fill(false));
    const where = [];
    const res = [];

    function paint(r, c, value) {
        for (let d = 1; r + d < n; d++) {
            hit[r + d][c] = value;
            if (c - d >= 0) hit[r + d][c - d] = value;
            if (c + d < n) hit[r + d][c + d] = value;
        }
    }

    function dump() {
        console.log(hit.map(r => r.map(v => v ? 'x' : '_').join('')).join('\n'));
    }

    function next(r) {
        if (r === n) {
            res.push(where.map(c => '.'.repeat(c) + 'Q' + '.'.repeat(n - c - 1)));
            return;
        }
        for (let c = 0; c < n; c++) {
            if (hit[r][c]) continue;
            where.push(c);
            paint(r, c, true);
            // dump();
            next(r + 1);
            paint(r, c, false);
            where.pop();
        }
    }

    next(0);
    return res;
};
