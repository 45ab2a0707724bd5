var solveNQueens = function (n) {
	var answer = [];
	var q = [];
	var steps = 0;

	function check(row, col) {
		for (var k = 0; k < row; k++) {
			if (q[k] == col) {
				return false;
			}
			if (row - k == col - q[k]) {
				return false;
			}
		}
		return true;
	}

	function nQueen(row) {
		steps++;
		if (row == n) {
			var one = [];
			for (var i = 0; i < n; i++) {
				var arr = Array(n).fill('.');
				arr[q[i]] = 'Q';
				one.push(arr.join(''));
			}
			answer.push(one);
			return;
		}
		for (var col = 0; col < n; col++) {
			if (!check(row, col)) break;
			q[row] = col;
			nQueen(row + 1);
		}
	}

	nQueen(0);
	console.log('steps: ' + steps);
	return answer;
};

// solveNQueens(4)
// solveNQueens(1)
