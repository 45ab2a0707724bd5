const bit = (i: number): number => 1 << i;
const has = (mask: number, i: number): boolean => (mask & bit(i)) !== 0;

function showMask(mask: number, width: number): string {
    return mask.toString(2).padStart(width, '0');
}

function count(n: number, row: number, cols: number, diags: number, antis: number): number {
    if (row >= n - 1) {
        return 1;
    }

    let solutions = 0;
    for (let col = 0; col < n; col++) {
        const d = row - col + n;
        const a = row + col;
        if (has(cols, col) || has(diags, d) || has(antis, a)) {
            continue;
        }

        cols |= bit(col);
        diags |= bit(d);
        antis |= bit(a);

        solutions += count(n, row + 1, cols, diags, antis);

        cols ^= bit(col);
        diags ^= bit(d);
        antis |= bit(a);
    }
    return solutions;
}

function totalNQueens(n: number): number {
    return count(n, 0, 0, 0, 0);
}
