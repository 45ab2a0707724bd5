/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
    let answer = [];
    let chess = [];
    for (let i = 0; i < n; i++) {
        chess.push(new Array(n).fill("."));
    }
    // let chess = Array(n).fill(Array(n).fill("."))
    // console.log(chess)

    putQueen(chess, 0, answer);
    console.log("found", answer.length);
    return answer;
};

function showChess(chess) {
    for (let line of chess) {
        console.log(line.join(" "));
    }
    console.log("-------");
}

function putQueen(chess, row, answer) {
    if (row == chess.length) {
        // showChess(chess);
        answer.push(chess.map((line) => line.slice()));
        return;
    }
    for (let col = 0; col < chess.length; col++) {
        if (canSit(chess, row, col) == true) {
            chess[row][col] = "Q";
            putQueen(chess, row + 1, answer);
            chess[row][col] = ".";
        }
    }
}

function canSit(chess, row, col) {
    // up
    for (let i = row - 1; i >= 0; i--) {
        if (chess[i][col] == "Q") return false;
    }
    // up left
    for (let i = row - 1, j = col - 1; i >= 0 && j > 0; i--, j--) {
        if (chess[i][j] == "Q") return false;
    }
    // up right
    for (let i = row - 1, j = col + 1; i >= 0 && j < chess.length; i--, j++) {
        if (chess[i][j] == "Q") return false;
    }
    return true;
}
