function solveNQueens(n: number): string[][] {
    const perm: number[] = Array.from({ length: n }, (_, i) => i);
    const res: string[][] = [];

    const swap = (a: number, b: number) => {
        const tmp = perm[a];
        perm[a] = perm[b];
        perm[b] = tmp;
    };

    const diagonalOk = (k: number): boolean => {
        for (let i = 0; i < k; i++) {
            if (Math.abs(perm[i] - perm[k]) === k - i) return false;
        }
        return true;
    };

    const permute = (start: number) => {
        if (start === n) {
            res.push(perm.map(q => perm.map((_, j) => (j === q ? 'Q' : '.')).join('')));
            return;
        }
        for (let i = start; i < n; i++) {
            swap(start, i);
            if (diagonalOk(start)) {
                permute(i + 1);
            }
            swap(start, i);
        }
    };

    permute(0);
    return res;
}
