function totalNQueens(n) {
    const columns = new Set();

    function search(row) {
        if (row === n) return 1;

        let count = 0;
        for (let column = 0; column < n; column++) {
            if (columns.has(column)) continue;
            let above = 0;
            let hit = false;
            for (const other of columns) {
                if (Math.abs(other - column) === row - above) hit = true;
                above++;
            }
            if (hit) continue;

            columns.add(column);
            count += search(row + 1);
            columns.delete(column);
        }
        return count;
    }

    return search(0);
}
