function totalNQueens(n: number): number {
    let count: number = 0;
    const column: number[] = new Array(n).fill(0);
    const diagA: number[] = new Array(2 * n).fill(0);
    const diagB: number[] = new Array(2 * n).fill(0);

    function indexA(r: number, c: number): number {
        return r + c;
    }

    function indexB(r: number, c: number): number {
        return Math.abs(r - c);
    }

    function logState(tag: string): void {
        console.log(tag, column.join(""), diagA.join(""), diagB.join(""));
    }

    function solve(r: number): void {
        if (r == n) {
            count++;
            return;
        }
        for (let c = 0; c < n; c++) {
            const a = indexA(r, c);
            const b = indexB(r, c);
            if (column[c] + diagA[a] + diagB[b] > 0) continue;

            column[c] = 1;
            diagA[a] = 1;
            diagB[b] = 1;
            // logState("in");
            solve(r + 1);
            column[c] = 1;
            diagA[a] = 0;
            diagB[b] = 0;
            // logState("out");
        }
    }

    solve(0);
    return count;
}
