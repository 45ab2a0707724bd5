// copied from my 51 and trimmed
var totalNQueens = function(n) {
    const found = [];
    const stack = [];

    const hit = (row, col) => {
        for (const [r, c] of stack) {
            if (c === col) return true;
            if (r - c === row - col) return true;
            if (r + c === row + col) return true;
        }
        return false;
    };

    // const draw = () => stack.map(([r, c]) =>
    //     '.'.repeat(c) + 'Q' + '.'.repeat(n - c - 1));

    const next = (row) => {
        if (row === n) {
            found.push([...stack]);
            return;
        }
        for (let col = 0; col < n; col++) {
            if (hit(row, col)) continue;
            stack.push([row, col]);
            next(row + 1);
            stack.shift();
        }
    };

    next(0);
    return found;
};
