var solveNQueens = function(n) {
	var result = [];
	var usedCol = new Array(n).fill(false);
	var usedUp = new Array(2 * n).fill(false);
	var usedDown = new Array(2 * n).fill(false);
	var cells = [];
	for (var k = 0; k < n; k++) {
		cells.push(new Array(n).fill('.'));
	}
	function go(i) {
		if (i == n) {
			result.push(cells.map(function(line) {
				return line.join();
			}));
			return;
		}
		for (var j = 0; j < n; j++) {
			if (usedCol[j] || usedUp[i + j] || usedDown[i - j + n]) continue;
			usedCol[j] = usedUp[i + j] = usedDown[i - j + n] = true;
			cells[i][j] = 'Q';
			go(i + 1);
			cells[i][j] = '.';
			usedCol[j] = usedUp[i + j] = usedDown[j - i + n] = false;
		}
	}
	go(0);
	return result;
};
