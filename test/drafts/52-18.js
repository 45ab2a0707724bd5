// no recursion this time, use a stack
var totalNQueens = function (n) {
    let count = 0;
    const stack = [[]];

    while (stack.length) {
        const cur = stack.pop();

        if (cur.length === n) {
            count++;
            continue;
        }

        const options = [];
        for (let c = 0; c < n; c++) {
            if (allowed(cur, c)) options.push(c);
        }
        console.log(cur, options);

        for (const c of options) {
            const child = cur.concat(c);
        }
    }

    return count;
};

function allowed(cur, c) {
    const r = cur.length;
    return cur.every((qc, qr) => qc !== c && Math.abs(qc - c) !== r - qr);
}
