type Cell = 'Q' | '.';

function valid(board: Cell[][], row: number, col: number): boolean {
    const size = board.length;
    for (let r = row - 1; r >= 0; r--) {
        if (board[r][col] === 'Q') return false;
    }
    for (let r = row - 1, c = col - 1; r >= 0 && c > 0; r--, c--) {
        if (board[r][c] === 'Q') return false;
    }
    for (let r = row - 1, c = col + 1; r >= 0 && c < size; r--, c++) {
        if (board[r][c] === 'Q') return false;
    }
    return true;
}

function explore(board: Cell[][], row: number, acc: string[][]): void {
    if (row === board.length - 1) {
        acc.push(board.map(cells => cells.join('')));
        return;
    }
    for (let col = 0; col < board.length; col++) {
        if (valid(board, row, col)) {
            board[row][col] = 'Q';
            explore(board, row + 1, acc);
            board[row][col] = '.';
        }
    }
}

function solveNQueens(n: number): string[][] {
    const board: Cell[][] = Array.from({ length: n }, () => Array<Cell>(n).fill('.'));
    const acc: string[][] = [];
    explore(board, 0, acc);
    return acc;
}
