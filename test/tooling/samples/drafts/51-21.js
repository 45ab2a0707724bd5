/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function(n) {
	const chess = new Array(n).fill(0).map(() => new Array(n).fill("."));
	const final = [];
	nQueen(chess, 0, n, final);
	return final;
};

var nQueen = function(chess, row, n, final) {
	if (row == n) {
		final.push(chess.map(r => r.slice()));
		return;
	}
	for (let c = 0; c < n - 1; c++) {
		if (safe(chess, row, c, n) == true) {
			chess[row][c] = "Q";
			nQueen(chess, row + 1, n, final);
			chess[row][c] = ".";
		}
	}
};

var safe = function(chess, row, col, n) {
	let r = row, c = col;
	while (r >= 0) {
		if (chess[r][c] == "Q") return false;
		r--;
	}
	r = row;
	while (r >= 0 && c >= 0) {
		if (chess[r][c] == "Q") return false;
		r--; c--;
	}
	r = row; c = col;
	while (r >= 0 && c < n) {
		if (chess[r][c] == "Q") return false;
		r--; c--;
	}
	// console.log("safe", row, col);
	return true;
};
