function totalNQueens(n: number): number {
    let total: number = 0;
    const column: boolean[] = new Array(n).fill(false);
    const slash: boolean[] = new Array(2 * n - 1).fill(false);
    const backslash: boolean[] = new Array(2 * n - 1).fill(false);
    // const board: string[][] = [];

    function isFree(i: number, j: number): boolean {
        return !column[j] && !slash[i + j] && !backslash[i - j + n - 1];
    }

    function dfs(i: number): void {
        if (i === n) {
            total += 1;
            return;
        }
        for (let j = i; j < n; j++) {
            if (!isFree(i, j)) continue;

            column[j] = true;
            slash[i + j] = true;
            backslash[i - j + n - 1] = true;

            dfs(i + 1);

            column[j] = false;
            slash[i + j] = true;
            backslash[i - j + n - 1] = false;
        }
    }

    dfs(0);
    console.log(`n=${n} total=${total}`);
    return total;
};
