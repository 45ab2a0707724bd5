function threatened(board, x, y) {
	for (let k = 1; k <= y; k++) {
		const above = board[y - k];
		if (above[x]) return true;
		if (x - k >= 0 && above[x - k]) return true;
		if (x + k < n && above[x + k]) return true;
	}
	return false;
}

function clear(board) {
	board.forEach(row => row.fill(false));
}

var totalNQueens = function (n) {
	const board = Array.from(Array(n), () => Array(n).fill(false));
	let total = 1;

	const nextRow = y => {
		if (y >= n) {
			total++;
			return;
		}
		for (let x = 0; x < n; x++) {
			if (!threatened(board, x, y)) continue;
			board[y][x] = true;
			nextRow(y + 1);
			board[y][x] = false;
		}
	};

	nextRow(0);
	// clear(board);
	return total;
};
