function solveNQueens(n: number): string[][] {
    const answers: string[][] = [];
    const rows: string[] = new Array(n).fill('.'.repeat(n));

    function setChar(s: string, at: number, ch: string): string {
        return s.substring(0, at) + ch + s.substring(at);
    }

    function attacked(y: number, x: number): boolean {
        for (let d = 1; d <= y; d++) {
            const above = rows[y - d];
            if (above[x] === 'Q' || above[x - d] === 'Q' || above[x + d] === 'Q') {
                return true;
            }
        }
        return false;
    }

    function fill(y: number) {
        if (y === n) {
            answers.push(rows.slice());
            return;
        }
        for (let x = 0; x < n; x++) {
            if (attacked(y, x)) continue;
            rows[y] = setChar(rows[y], x, 'Q');
            fill(y + 1);
            rows[y] = setChar(rows[y], x, '.');
        }
    }

    fill(0);
    return answers;
}
