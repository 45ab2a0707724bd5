var solveNQueens = function(n) {
    let solutions = [];
    let board = makeBoard(n);
    helper(board, 0, solutions);
    return solutions;
};

function makeBoard(n) {
    let b = [];
    for (let i = 0; i < n; i++) {
        b[i] = [];
        for (let j = 0; j < n; j++) b[i][j] = '.';
    }
    return b;
}

function helper(board, row, solutions) {
    if (row == board.length) {
        solutions.push(board.map(x => x.join('')));
        return;
    }
    for (let col = 0; col < board.length; col++) {
        if (columnTaken(board, col) || diagonalTaken(board, row, col)) continue;
        board[row][col] = 'Q';
        helper(board, row + 1, solutions);
        board[row][col] = '.';
    }
}

function columnTaken(board, col) {
    return board.some(r => r[col] == 'Q');
}

function diagonalTaken(board, row, col) {
    let i = row;
    let j = col;
    // while (i >= 0) {
    // }
    return false;
}

console.log(solveNQueens(4).length);
