var solveNQueens = function(n) {
    const ret = [];
    const queens = [];

    const threatened = (x, y) => {
        for (const [qx, qy] of queens) {
            if (qy === y) return true;
            if (Math.abs(qx - x) === Math.abs(qy - y)) return true;
        }
        return false;
    };

    const snapshot = () => {
        const b = [];
        let s = '';
        for (const [, qy] of queens) {
            for (let k = 0; k < n; k++) {
                s += k === qy ? 'Q' : '.';
            }
            b.push(s);
        }
        return b;
    };

    const recurse = (x) => {
        if (x === n) {
            ret.push(snapshot());
            return;
        }
        for (let y = 0; y < n; y++) {
            if (threatened(x, y)) continue;
            queens.push([x, y]);
            recurse(x + 1);
            queens.pop();
        }
    };

    recurse(0);
    return ret;
};
