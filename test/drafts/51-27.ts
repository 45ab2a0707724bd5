type Square = [number, number];

function attacks(a: Square, b: Square): boolean {
    if (a[0] === b[0] || a[1] === b[1]) return true;
    return Math.abs(a[0] - b[0]) === Math.abs(a[1] - b[1]);
}

function toBoard(queens: Square[], n: number): string[] {
    const m = Array.from({ length: n }, () => Array(n).fill('.'));
    for (const [r, c] of queens) m[r][c] = 'Q';
    return m.map(r => r.join(''));
}

function solveNQueens(n: number): string[][] {
    const res: string[][] = [];
    const queens: Square[] = [];

    function put(remaining: number): void {
        if (remaining === 0) {
            res.push(toBoard(queens, n));
            return;
        }
        for (let r = 0; r < n; r++) {
            for (let c = 0; c < n; c++) {
                if (queens.some(q => attacks(q, [r, c]))) continue;
                queens.push([r, c]);
                put(remaining - 1);
                queens.pop();
            }
        }
    }

    put(n);
    // console.log(res.length);
    return res;
}
