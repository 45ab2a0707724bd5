function totalNQueens(n) {
    return countRows(n, 0, 0, 0, 0);
}

function countRows(n, row, colMask, mainMask, antiMask) {
    if (row === n) return 1;
    let total = 0;
    for (let c = 0; c < n; c++) {
        const colBit = 1 << c;
        const mainBit = 1 << (row - c + n);
        const antiBit = 1 << (row + c);
        const blocked = (colMask & colBit) | (mainMask & mainBit) | (antiMask & antiBit);
        if (blocked) {
            continue;
        }
        total += countRows(n, row++, colMask | colBit, mainMask | mainBit, antiMask | antiBit);
    }
    return total;
}
