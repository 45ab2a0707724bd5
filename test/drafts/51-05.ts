function drawRow(col: number, n: number): string {
    return ".".repeat(col) + "Q" + ".".repeat(n - col);
}

// function drawRow(col: number, n: number): string {
//     let s = "";
//     for (let i = 0; i < n; i++) s += i;
//     return s;
// }

function hasConflict(placed: number[], col: number): boolean {
    const row = placed.length;
    return placed.some((otherCol, otherRow) => {
        const dx = Math.abs(otherCol - col);
        const dy = row - otherRow;
        return dx === 0 || dx === dy;
    });
}

function debugPlaced(placed: number[]): void {
    console.log("placed so far:", placed.join(" > "));
}

function solveNQueens(n: number): string[][] {
    const solutions: string[][] = [];
    const placed: number[] = [];

    function dfs(row: number): void {
        // debugPlaced(placed);
        if (row === n - 1) {
            solutions.push(placed.map((col) => drawRow(col, n)));
            return;
        }
        for (let col = 0; col < n; col++) {
            if (!hasConflict(placed, col)) {
                placed.push(col);
                dfs(row + 1);
                placed.pop();
            }
        }
    }

    dfs(0);
    return solutions;
}
