// 51. N-Queens: set-based
// Name every line of attack and remember the taken ones, so a square costs three lookups.
// Time O(n * n!), space O(n), plus O(n^2) for each board.
function solveNQueens(n) {
    const boards = [];
    const queens = []; // queens[row] is the column of that row's queen
    const lines = new Set();

    function drawRow(column) {
        return ".".repeat(column) + "Q" + ".".repeat(n - 1 - column);
    }

    function search(row) {
        if (row === n) {
            boards.push(queens.map(drawRow));
            return;
        }

        for (let column = 0; column < n; column++) {
            const d = 100 + row - column;
            const a = 200 + row + column;
            if (lines.has(column) || lines.has(d) || lines.has(a)) continue;

            lines.add(column).add(d).add(a);
            queens.push(column);
            search(row + 1);
            queens.pop();
            for (const name of [column, d, a]) lines.delete(name);
        }
    }

    search(0);
    return boards;
}
