function solveNQueens(n: number): string[][] {
    const results: string[][] = [];
    const stack: number[] = [];
    const DEBUG = false;

    function build(): string[] {
        const lines: string[] = [];
        for (const col of stack) {
            const line = Array(n).fill('.');
            line[col] = 'Q';
            lines.push(line.join(''));
        }
        return lines;
    }

    function noConflict(row: number, col: number): boolean {
        return stack.every((c, r) => c !== col && r + c !== row + col && r - c !== row - col);
    }

    function step(row: number): void {
        if (DEBUG) console.log(' '.repeat(row), stack);
        if (row === n) {
            result.push(build());
            return;
        }
        let col = 0;
        while (col < n) {
            if (noConflict(row, col)) {
                stack.push(col);
                step(row + 1);
                stack.shift();
            }
            col++;
        }
    }

    step(0);
    return results;
}
