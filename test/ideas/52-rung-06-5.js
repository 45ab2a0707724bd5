// 52. N-Queens II: bitmask with mirror symmetry
// The mirror image of a solution is a solution, so search only the left half of the first row.
// Time O(n!), space O(n). Needs 1 <= n <= 30: bit operators work on 32 bits.
function totalNQueens(n) {
    const allColumns = (1 << n) - 1;

    function search(columns, diagonals, antiDiagonals, allowed = allColumns) {
        if (columns === allColumns) return 1;

        let count = 0;
        let free = allowed & ~(columns | diagonals | antiDiagonals);
        while (free !== 0) {
            const queen = free & -free; // the lowest set bit
            free ^= queen;
            // One row down, a diagonal attack has moved one column sideways.
            count += search(
                columns | queen,
                (diagonals | queen) << 1,
                (antiDiagonals | queen) >> 1,
            );
        }
        return count;
    }

    let total = 0;
    const leftHalf = (1 << Math.floor(n / 2)) - 1;
    total += 2 * search(0, 0, 0, leftHalf);
    if (n % 2 === 1) total += search(0, 0, 0, leftHalf + 1);
    return total;
}
