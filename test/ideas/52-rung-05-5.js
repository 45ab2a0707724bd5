function* ones(mask) {
    while (mask > 0) {
        const rest = mask & (mask - 1);
        yield mask - rest;
        mask = rest;
    }
}

function totalNQueens(n) {
    const full = 2 ** n - 1;
    let solutions = 0;
    function fillRow(row, col, ld, rd) {
        if (row === n) {
            solutions++;
            return;
        }
        for (const p of ones(~col & ~ld & ~rd & full)) {
            fillRow(row + 1, col | p, (ld | p) >> 1, (rd | p) << 1);
        }
    }
    fillRow(0, 0, 0, 0);
    return solutions;
}
