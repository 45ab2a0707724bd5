let answer = 0;

function canGo(rowOf: number[], row: number, col: number): boolean {
    for (let k = 0; k < col; k++) {
        const dy = Math.abs(rowOf[k] - row);
        if (dy === 0 || dy === col - k) {
            return false;
        }
    }
    return true;
}

function fillColumn(rowOf: number[], col: number, last: number): void {
    if (col >= last) {
        answer++;
        return;
    }
    for (let row = 0; row < last; row++) {
        if (canGo(rowOf, row, col)) {
            rowOf[col] = row;
            fillColumn(rowOf, col + 1, last);
            rowOf[col] = -1;
        }
    }
}

function totalNQueens(n: number): number {
    answer = 0;
    const rowOf: number[] = new Array(n).fill(-1);
    // const t0 = Date.now();
    fillColumn(rowOf, 0, n - 1);
    // console.log(Date.now() - t0, "ms");
    return answer;
}
