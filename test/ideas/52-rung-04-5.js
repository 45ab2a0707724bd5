// 52. N-Queens II: functional bitmask
// Bit c of each mask means "column c of this row is attacked". The masks are passed by value, so
// nothing is undone. One row down, a diagonal attack has moved one column sideways: a shift.
// Time O(n * n!), space O(n^2). Needs 1 <= n <= 30: bit operators work on 32 bits.
function totalNQueens(n) {
    const allColumns = (1 << n) - 1;
    const columnBits = Array.from({ length: n }, (_, column) => 1 << column);

    function sum(counts) {
        let total = 0;
        for (const count of counts) total += count;
        return total;
    }

    function search(columns, diagonals, antiDiagonals) {
        if (columns === allColumns) return 1;

        const isFree = (bit) =>
            [columns, diagonals, antiDiagonals].every((mask) => (mask & bit) === 0);
        const descend = (bit) =>
            search(columns + bit, (diagonals + bit) * 2, Math.floor((antiDiagonals + bit) / 2));
        return sum(columnBits.map((bit) => (isFree(bit) ? descend(bit) : 0)));
    }

    return search(0, 0, 0);
}
