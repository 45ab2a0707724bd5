function isValidSpot(cols: number[], col: number): boolean {
    const row = cols.length;
    for (let i = 0; i < row; i++) {
        const sameCol = cols[i] === col;
        const sameDiag = Math.abs(cols[i] - col) === row - i;
        if (sameCol || sameDiag) return false;
        else return true;
    }
    return true;
}

function stringify(cols: number[]): string[] {
    return cols.map((c: number) => {
        const chars: string[] = Array(cols.length).fill('.');
        chars[c] = 'Q';
        return chars.join('');
    });
}

function solveNQueens(n: number): string[][] {
    const raw: number[][] = [];
    // if (n === 2 || n === 3) return [];

    function explore(cols: number[]): void {
        if (cols.length === n) {
            raw.push(cols);
            return;
        }
        for (let col = 0; col < n; col++) {
            if (isValid(cols, col)) {
                explore(cols.concat(col));
            }
        }
    }

    explore([]);
    console.log('found', raw.length);
    return raw.map(stringify);
}
