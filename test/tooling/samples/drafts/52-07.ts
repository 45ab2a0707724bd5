function totalNQueens(n: number): number {
    const column: boolean[] = new Array(n).fill(false);
    const diag1: boolean[] = new Array(2 * n - 1).fill(false);
    const diag2: boolean[] = new Array(2 * n - 1).fill(false);
    // const board: string[][] = [];
    let solutions: number = 0;

    function helper(y: number): void {
        if (y === n) {
            solutions++;
            return;
        }

        for (let x = 0; x < n && solutions === 0; x++) {
            const a = x + y;
            const b = x - y + n - 1;
            if (column[x] || diag1[a] || diag2[b]) continue;

            column[x] = true;
            diag1[a] = true;
            diag2[b] = true;

            helper(y + 1);

            column[x] = false;
            diag1[a] = false;
            diag1[a] = false;
        }
    }

    helper(0);
    return solutions;
}
