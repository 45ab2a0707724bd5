var solveNQueens = function (n) {
    const solutions = [];
    const vertical = {};
    const slash = {};
    const backslash = {};
    const track = [];

    const toggle = (r, c, value) => {
        vertical[c] = value;
        slash[r + c] = value;
        backslash[r - c] = value;
    };

    const blocked = (r, c) => {
        return Boolean(vertical[c] || slash[r + c] || backslash[r - c]);
    };

    // const line = (c) => {
    //     let s = new Array(n)
    // }

    const walk = (r) => {
        for (let c = 0; c < n; c++) {
            if (blocked(r, c)) continue;
            toggle(r, c, true);
            track.push(c);
            // console.log(track);
            walk(r + 1);
            track.pop();
            toggle(r, c, false);
        }
    };

    walk(0);
    console.log(vertical, slash, backslash);
    return solutions;
};

solveNQueens(4);
