// 52. N-Queens II: flag arrays
// The lines' names are small integers, so they can index an array and need no hashing.
// Time O(n * n!), space O(n).
function totalNQueens(n) {
    const columns = new Uint8Array(n);
    const diagonals = new Uint8Array(2 * n - 1);
    const antiDiagonals = new Uint8Array(2 * n - 1);

    function mark(r, c, by) {
        columns[c] += by;
        diagonals[n - 1 + r - c] += by;
        antiDiagonals[r + c] += by;
    }

    function search(row) {
        if (row === n) return 1;

        let count = 0;
        for (let column = 0; column < n; column++) {
            if (columns[column] + diagonals[n - 1 + row - column] + antiDiagonals[row + column] > 0)
                continue;

            mark(row, column, 1);
            count += search(row + 1);
            mark(row, column, -1);
        }
        return count;
    }

    return search(0);
}
