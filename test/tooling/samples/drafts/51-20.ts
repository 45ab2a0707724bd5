type Cell = '.' | 'Q';

function newGrid(n: number): Cell[][] {
    const g: Cell[][] = [];
    while (g.length < n) g.push(new Array<Cell>(n).fill('.'));
    return g;
}

function show(g: Cell[][]): void {
    console.log(g.map(r => r.join(' ')).join('\n'));
}

function placeQueens(g: Cell[][], row: number, out: string[][]): void {
    if (row === g.length) {
        out.push(g.map(r => r.join('')));
        return;
    }
    for (let col = 0; col < g.length; col++) {
        if (isLegal(g, row, col)) {
            g[row][col] = 'Q';
            // show(g);
            placeQueens(g, row + 1, out);
            g[row][col] = '.';
        }
    }
}

function solveNQueens(n: number): string[][] {
    const out: string[][] = [];
    placeQueens(newGrid(n), 0, out);
    return out;
}
